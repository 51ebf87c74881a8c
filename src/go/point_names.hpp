#pragma once

#include <string>
#include <string_view>

#include "sanko/go_board.hpp"

namespace sanko::go {

inline constexpr std::string_view sgf_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The coordinate that an SGF letter stands for. Any other character gives one that is off every board.
constexpr int sgf_coordinate(char letter) {
  if (letter >= 'a' && letter <= 'z') return letter - 'a';
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 26 : longest_side;
}

/// Such as `pd`.
std::string sgf_name(Point point);

/// The two halves of point_name, for the edges of a diagram.
std::string column_name(int x, Size size);
std::string row_name(int y, Size size);

}  // namespace sanko::go
