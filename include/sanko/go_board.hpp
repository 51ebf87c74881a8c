#pragma once

#include <array>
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
  Stone at(Point point) const {
    require(point);
    const auto [black, white] = rows_[point.y + margin];
    return static_cast<Stone>((black >> (point.x + margin) & 1) | (white >> (point.x + margin) & 1) << 1);
  }

  /// Sets up one point. Nothing is captured.
  void set(Point point, Stone stone);

  /// Carries out a play, legal or not, as SGF does: the stone replaces whatever was there, opposing chains
  /// beside it with no liberty go, and then its own chain if that has none. Appends the points emptied to
  /// `removed`, and returns whether they were the player's own: a suicide.
  bool play(Player player, Point point, std::vector<Point>& removed);

  /// The empty points, in reading order, that have the player's stones on every side.
  std::vector<Point> points_surrounded_by(Player player) const;

  /// Equal boards have equal hashes. The value may change between releases.
  std::uint64_t hash() const { return hash_; }

  bool operator==(const Board& other) const;

 private:
  static constexpr int margin = 3;
  static constexpr int row_count = longest_side + 2 * margin;

  /// A bit for each of Black's stones, and for each of White's. Off the board both are set.
  using Row = std::array<std::uint64_t, 2>;

  void require(Point point) const {
    if (!size_.contains(point)) refuse(point);
  }
  [[noreturn]] void refuse(Point point) const;
  void toggle(Player player, int column, int row);
  bool plainly_removes_nothing(Player player, Point point) const;
  bool play_carefully(Player player, Point point, std::vector<Point>& removed);
  bool remove_if_dead(Player player, int column, int row, std::vector<Point>& removed);

  Size size_;
  std::uint64_t hash_ = 0;
  std::array<Row, row_count> rows_;
};

}  // namespace sanko::go
