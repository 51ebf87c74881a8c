#pragma once

#include <cstdint>
#include <string_view>

namespace sanko {

enum class Player : std::uint8_t { black, white };

constexpr Player opponent(Player player) { return player == Player::black ? Player::white : Player::black; }

constexpr std::string_view to_string(Player player) { return player == Player::black ? "black" : "white"; }

/// What best play gives the player to move.
enum class Label : std::uint8_t {
  win,
  loss,
  tie,      ///< Best play ends level.
  drawn,    ///< Neither side can force an end: Go's "no result".
  unknown,  ///< A budget ran out first.
};

constexpr std::string_view to_string(Label label) {
  switch (label) {
    case Label::win: return "win";
    case Label::loss: return "loss";
    case Label::tie: return "tie";
    case Label::drawn: return "drawn";
    case Label::unknown: break;
  }
  return "unknown";
}

}  // namespace sanko
