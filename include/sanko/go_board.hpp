#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sanko/player.hpp"

namespace sanko::go {

inline constexpr int longest_side = 52;

/// Counted from 0 at the top left, as in SGF. Points sort in reading order.
struct Point {
  std::uint8_t x = 0;
  std::uint8_t y = 0;

  constexpr Point() = default;
  constexpr Point(int column, int row)
      : x(static_cast<std::uint8_t>(column)), y(static_cast<std::uint8_t>(row)) {}

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr auto operator<=>(Point a, Point b) { return a.y * 256 + a.x <=> b.y * 256 + b.x; }
};

struct Size {
  int width = 19;
  int height = 19;

  constexpr bool contains(Point point) const { return point.x < width && point.y < height; }
  friend constexpr bool operator==(Size, Size) = default;
};

struct Move {
  Player player = Player::black;
  std::optional<Point> point;  ///< None for a pass.

  friend constexpr bool operator==(const Move&, const Move&) = default;
};

enum class Stone : std::uint8_t { none, black, white };

constexpr Stone stone_of(Player player) { return player == Player::black ? Stone::black : Stone::white; }

/// As in GTP, such as `Q16`. A board more than 25 wide uses SGF's two letters. No point is `pass`.
std::string point_name(std::optional<Point> point, Size size);

/// Reads a name of either kind. Throws InputError unless it is a point of the board.
Point parse_point(std::string_view name, Size size);

/// Stones on a grid. It knows how stones are captured, and nothing of turns or repetition.
class Board {
 public:
  /// An empty board. Throws InputError unless each side is from 1 to 52.
  explicit Board(Size size);
  Board() : Board(Size{}) {}

  Size size() const { return size_; }

  /// at, set and play throw InputError for a point off the board.
  Stone at(Point point) const { return static_cast<Stone>(cells_[cell_of(point)]); }

  /// Sets up one point. Nothing is captured.
  void set(Point point, Stone stone) { put(cell_of(point), static_cast<std::uint8_t>(stone)); }

  /// Carries out a play, legal or not, as SGF does: the stone replaces whatever was there, opposing chains
  /// beside it with no liberty go, and then its own chain if that has none. Appends the points emptied to
  /// `removed`, and returns whether they were the player's own: a suicide.
  bool play(Player player, Point point, std::vector<Point>& removed);

  /// The empty points, in reading order, that have the player's stones on every side.
  std::vector<Point> points_surrounded_by(Player player) const;

  /// Equal boards have equal hashes. The value may change between releases.
  std::uint64_t hash() const { return hash_; }

  friend bool operator==(const Board& a, const Board& b) {
    return a.size_ == b.size_ && a.cells_ == b.cells_;
  }

 private:
  static constexpr std::ptrdiff_t stride = 64;

  std::ptrdiff_t cell_of(Point point) const {
    if (!size_.contains(point)) refuse(point);
    return (point.y + 1) * stride + point.x + 1;
  }
  [[noreturn]] void refuse(Point point) const;
  void put(std::ptrdiff_t cell, std::uint8_t content);
  bool remove_if_dead(std::ptrdiff_t cell, std::vector<Point>& removed);

  Size size_;
  std::vector<std::uint8_t> cells_;  ///< With a border all round.
  std::uint64_t hash_ = 0;
};

}  // namespace sanko::go
