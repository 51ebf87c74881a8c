#pragma once

// What can be said of a position without search: a bound that is proved, and a guess that is not.

#include <cmath>
#include <cstdlib>
#include <optional>

#include "solve/go/setting.hpp"
#include "solve/go/tables.hpp"

namespace sanko::go {

#ifndef KNOB
#define KNOB(name, value) inline constexpr float name = value
#endif
KNOB(k_stone, 1);
KNOB(k_lib, 0.5);
KNOB(k_edge, 0.3);
KNOB(k_chain, 0.5);
KNOB(k_atari, 1);
KNOB(k_atari2, 0.5);
KNOB(k_safe, 0.5);
KNOB(k_tempo, 1);
KNOB(k_slope, 0.3);
KNOB(k_size, 0.2);
KNOB(k_eye, 0.5);
KNOB(k_goal, 1);
KNOB(k_eps, 1.5);
KNOB(k_sum, 1);
KNOB(k_hint, 8);
KNOB(k_pass, 1);
KNOB(k_busy, 2);
KNOB(k_cap, 8);
KNOB(k_far, 0.2);
KNOB(k_killer, 1);
KNOB(k_hint0, 1);
KNOB(k_own, 0);
KNOB(k_dives, 16);

/// One thread's own.
template <class Cells>
class Judge {
 public:
  Judge(const Setting<Cells>& setting, unsigned cache_bits, const Meter& meter)
      : setting_(setting),
        board_(setting.board),
        cache_(std::uint64_t{1} << cache_bits, meter),
        size_(count(board_.all())) {
    for (const int cell : Each(board_.all())) {
      if (count(board_.beside(cell)) < 4) edge_ |= single<Cells>(cell);
    }
  }

  /// A win that needs no ban: the winner fills what is secured, takes every other one of the remaining
  /// liberties of the living stones, and then passes for ever.
  std::optional<Proof> certain(const Stones<Cells>& stones, Player to_move) {
    for (const Player player : both_players) {
      const Shape& own = shape(stones[player], player);
      if (own.reach == 0) continue;
      const int shared = count(own.reach & ~own.area & ~stones.occupied()) + (player == to_move ? 1 : 0);
      const int lead = 2 * (count(own.area) + shared / 2) - size_;
      const int score = player == Player::black ? lead : -lead;
      if (!suits(player, score, setting_.goal) || setting_.may_hinder(player, own.alive, own.reach)) continue;
      // Without superko, an opponent who has room for suicide need never stop.
      if (board_.allows_suicide() && !setting_.terms.ends_always() && lead < size_) continue;
      return Proof{player, score};
    }
    return std::nullopt;
  }

  Costs guess(const Stones<Cells>& stones, Player to_move) {
    if (setting_.order_seed != 0) return random_guess(stones);
    const Player other = opponent(to_move);
    const Cells vacant = board_.empty(stones);
    const Shape own = shape(stones[to_move], to_move);
    const Shape their = shape(stones[other], other);
    const Cells open = board_.all() & ~(own.area | their.area);
    const auto worth = [&](Player player, const Shape& mine, const Shape& yours, float atari) {
      const Cells live = stones[player] & ~yours.area;
      const Cells liberties = mine.rim & vacant & ~yours.area;
      const Cells eyes = liberties & ~board_.around(board_.all() & ~stones[player]);
      const Cells far = board_.around(liberties) & vacant & ~liberties;
      return k_stone * count(live) + k_lib * count(liberties) - k_edge * count(live & edge_) -
             k_chain * mine.chains - atari * count(board_.in_atari(stones, player)) +
             k_safe * count(mine.area) + k_eye * count(eyes) + k_far * count(far);
    };
    const float needed =
        (to_move == Player::black ? 1.0F : -1.0F) * (static_cast<float>(setting_.goal) - 0.5F);
    float lead =
        worth(to_move, own, their, k_atari2) - worth(other, their, own, k_atari) + k_tempo - k_goal * needed;
    if (k_own != 0) lead += suits(to_move, board_.score(stones), setting_.goal) ? k_own : -k_own;
    const float tilt = std::clamp(k_slope * lead, -k_cap, k_cap);
    const float size = k_size * count(open & vacant) + 8;
    return {std::exp2(size - tilt), std::exp2(size + tilt)};
  }

 private:
  Costs random_guess(const Stones<Cells>& stones) const {
    const std::uint64_t bits = scrambled(stones.hash() + setting_.order_seed);
    return {static_cast<float>(256 + (bits & 1023)), static_cast<float>(256 + (bits >> 10 & 1023))};
  }

  /// What depends on one player's stones alone.
  struct Shape {
    Cells stones;
    Cells alive;
    Cells area;
    Cells reach;  ///< The area, and the cells beside living stones.
    Cells rim;
    std::uint8_t chains;
    std::uint8_t owner;  ///< 0 in an empty entry.
  };

  const Shape& shape(Cells stones, Player player) {
    const auto owner = static_cast<std::uint8_t>(
        1 + (board_.anchors(Player::black) != board_.anchors(Player::white) ? index_of(player) : 0));
    Shape& shape =
        cache_[static_cast<std::size_t>((stones * 0x9e3779b97f4a7c15 >> 40) + owner) & (cache_.size() - 1)];
    if (shape.stones == stones && shape.owner == owner) return shape;
    const Secured<Cells> safe = secured(board_, stones, player, true);
    const Cells reach = safe.area | board_.around(safe.stones) | board_.anchors(player);
    shape = {stones, safe.stones, safe.area, reach, board_.around(stones) | board_.anchors(player), 0, owner};
    board_.for_each_piece(stones, [&](Cells, Cells) { ++shape.chains; });
    return shape;
  }

  const Setting<Cells>& setting_;
  const Bitboard<Cells>& board_;
  Array<Shape> cache_;
  Cells edge_ = 0;
  int size_;
};

}  // namespace sanko::go
