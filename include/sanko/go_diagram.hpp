#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sanko/figure_format.hpp"
#include "sanko/go_board.hpp"

namespace sanko::go {

enum class Mark : std::uint8_t { triangle, square, circle, cross };

/// Both corners are inside.
struct Rectangle {
  Point top_left;
  Point bottom_right;
};

/// A board as a Go book shows it.
struct Diagram {
  Board board;  ///< Before the moves.

  /// Drawn as numbered stones, and nothing is taken off. A pass, or a move on a point that already shows a
  /// stone, is listed below the board, as in "4 at 1".
  std::vector<Move> moves;
  std::size_t first_number = 1;

  std::map<Point, std::string> labels;  ///< A few characters each. A move's number hides a label or a mark.
  std::map<Point, Mark> marks;
  std::vector<Point> region;       ///< If not empty, the rest of the board is dimmed.
  std::optional<Rectangle> view;   ///< Default: the whole board.
  std::string title;               ///< Above a figure. The text form leaves it out.
  std::vector<std::string> notes;  ///< Lines below a figure. The text form leaves them out.
};

/// The smallest view of the moves, labels, marks and region with a margin, taken out to an edge that is near.
Rectangle close_view(const Diagram& diagram, int margin = 2);

/// Lines of ASCII with coordinates. `X` is Black and `O` is White; `X1` is Black's move 1. Marks follow the
/// stone: `^` triangle, `#` square, `@` circle, `*` cross. An empty point is `.`, or `,` outside the region.
std::string to_text(const Diagram& diagram, std::size_t indent = 0);

/// The bytes of a picture.
std::string to_figure(const Diagram& diagram, FigureFormat format);

}  // namespace sanko::go
