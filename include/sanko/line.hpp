#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sanko/player.hpp"

namespace sanko {

/// Play from the start, with the players taking turns.
struct Line {
  std::vector<std::string> positions;
  std::optional<std::size_t> loop;  ///< When play is endless: the index that it returns to after the last.
};

/// Who wins, taking both choices of first player together.
enum class Outcome : std::uint8_t { black, white, first, second, tie, drawn, unknown };

constexpr Outcome outcome_of(Label black_first, Label white_first) {
  const auto either = [&](Label label) { return black_first == label || white_first == label; };
  if (either(Label::drawn)) return Outcome::drawn;
  if (either(Label::tie)) return Outcome::tie;
  if (either(Label::unknown)) return Outcome::unknown;
  if (black_first == white_first) return black_first == Label::win ? Outcome::first : Outcome::second;
  return black_first == Label::win ? Outcome::black : Outcome::white;
}

constexpr std::string_view to_string(Outcome outcome) {
  switch (outcome) {
    case Outcome::black: return "black";
    case Outcome::white: return "white";
    case Outcome::first: return "first";
    case Outcome::second: return "second";
    case Outcome::tie: return "tie";
    case Outcome::drawn: return "drawn";
    case Outcome::unknown: break;
  }
  return "unknown";
}

}  // namespace sanko
