#pragma once

#include <iosfwd>

#include "sanko/go_position.hpp"
#include "sanko/label.hpp"

namespace sanko::go {

struct LabelOptions {
  Rule rule;  ///< `simple` or `none`
  double komi = 0;
  bool suicide = false;
  std::ostream* csv = nullptr;  ///< If set, takes every label. docs/go.md gives the columns.
  Budget budget;
};

struct Labelling {
  LabelCounts counts;
  Label black_first = Label::unknown;
  Label white_first = Label::unknown;
};

/// Labels every state that can be reached by moves of either player in any order. A state is a board, a ko
/// ban, and whether a pass has just counted toward the end. Throws InputError or BudgetError.
Labelling label(const Start& start, const LabelOptions& options = {});

}  // namespace sanko::go
