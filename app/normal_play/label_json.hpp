#pragma once

#include <optional>

#include "cli/json.hpp"
#include "sanko/label.hpp"

namespace sanko::cli {

/// The object that `label` prints, and `survey` for each cell. Counts that are not known are null.
inline Json label_json(Rule rule, const std::optional<LabelCounts>& counts, Label black_first,
                       Label white_first) {
  const LabelCounts known = counts.value_or(LabelCounts{});
  const auto count = [&](std::uint64_t number) { return counts ? Json(number) : Json(); };
  return {{"rule", to_string(rule)},
          {"states", count(known.states)},
          {"labels", count(2 * known.states)},
          {"win", count(known.win)},
          {"loss", count(known.loss)},
          {"tie", count(known.tie)},
          {"drawn", count(known.drawn)},
          {"black_first", to_string(black_first)},
          {"white_first", to_string(white_first)},
          {"outcome", to_string(outcome_of(black_first, white_first))}};
}

}  // namespace sanko::cli
