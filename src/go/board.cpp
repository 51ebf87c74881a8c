#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "sanko/error.hpp"
#include "sanko/go_board.hpp"

namespace sanko::go {
namespace {

// A cell holds a Stone, or one of these.
constexpr std::uint8_t empty = 0;
constexpr std::uint8_t border = 3;
constexpr std::uint8_t visited = 4;

constexpr std::uint64_t key_of(std::ptrdiff_t cell, std::uint8_t content) {
  std::uint64_t key = static_cast<std::uint64_t>(cell) * content * 0x9e3779b97f4a7c15 + (content >> 1);
  key = (key ^ (key >> 30)) * 0xbf58476d1ce4e5b9;
  key = (key ^ (key >> 27)) * 0x94d049bb133111eb;
  return key ^ (key >> 31);
}

static_assert(key_of(100, empty) == 0, "an empty point adds nothing to the hash");

}  // namespace

Board::Board(Size size) : size_(size) {
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > longest_side) {
    throw InputError(fmt::format("a board of {}x{}: each side must be from 1 to {}", size.width, size.height,
                                 longest_side));
  }
  cells_.assign((size.height + 2) * stride, border);
  for (int y = 0; y < size.height; ++y) std::fill_n(&cells_[cell_of({0, y})], size.width, empty);
}

void Board::refuse(Point point) const {
  throw InputError(fmt::format("column {}, row {} (from 0) is off the {}x{} board", point.x, point.y,
                               size_.width, size_.height));
}

void Board::put(std::ptrdiff_t cell, std::uint8_t content) {
  if (cells_[cell] != empty) hash_ ^= key_of(cell, cells_[cell]);
  hash_ ^= key_of(cell, content);
  cells_[cell] = content;
}

/// Walks the chain breadth first, and stops at its first liberty, which is nearly always close.
bool Board::remove_if_dead(std::ptrdiff_t cell, std::vector<Point>& removed) {
  std::uint8_t* const cells = cells_.data();
  const std::uint8_t colour = cells[cell];
  std::array<std::int16_t, longest_side * longest_side + 1> chain;
  std::size_t length = 1;
  chain[0] = static_cast<std::int16_t>(cell);
  cells[cell] = visited;
  bool breathes = false;
  for (std::size_t next = 0; next < length && !breathes; ++next) {
    const std::ptrdiff_t stone = chain[next];
    // Written without branches, since no processor can predict them.
#pragma GCC unroll 4
    for (const std::ptrdiff_t beside : {stone - stride, stone - 1, stone + 1, stone + stride}) {
      const std::uint8_t content = cells[beside];
      const int joins = content == colour ? 1 : 0;
      breathes |= content == empty;
      chain[length] = static_cast<std::int16_t>(beside);
      cells[beside] = static_cast<std::uint8_t>(content + joins * (visited - colour));
      length += joins;
    }
  }
  for (std::size_t index = 0; index < length; ++index) cells[chain[index]] = colour;
  if (breathes) return false;
  for (std::size_t index = 0; index < length; ++index) {
    put(chain[index], empty);
    removed.emplace_back(chain[index] % stride - 1, chain[index] / stride - 1);
  }
  return true;
}

bool Board::play(Player player, Point point, std::vector<Point>& removed) {
  const std::ptrdiff_t cell = cell_of(point);
  const auto theirs = static_cast<std::uint8_t>(stone_of(opponent(player)));
  put(cell, static_cast<std::uint8_t>(stone_of(player)));
  const std::array<std::ptrdiff_t, 4> neighbours{cell - stride, cell - 1, cell + 1, cell + stride};
  for (const std::ptrdiff_t beside : neighbours) {
    if (cells_[beside] == theirs) remove_if_dead(beside, removed);
  }
  return remove_if_dead(cell, removed);
}

std::vector<Point> Board::points_surrounded_by(Player player) const {
  static_assert((border & 1) != 0 && (border & 2) != 0, "the border has each colour's bit");
  const auto colour = static_cast<std::uint8_t>(stone_of(player));
  std::vector<Point> points;
  for (int y = 0; y < size_.height; ++y) {
    const std::uint8_t* cell = &cells_[cell_of({0, y})];
    for (int x = 0; x < size_.width; ++x, ++cell) {
      const int sides = cell[-stride] & cell[-1] & cell[1] & cell[stride] & colour;
      if (sides > *cell * 2)
        points.emplace_back(x, y);  // one test: the sides have the bit, and the cell is 0
    }
  }
  return points;
}

}  // namespace sanko::go
