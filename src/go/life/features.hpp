#pragma once

// The network's input: a position as a graph of its empty points and chains, each described by a few small
// numbers such as its liberties. A graph is the same under rotation and in any part of the board.

#include <array>

#include "go/life/fight_network.hpp"
#include "go/life/proof.hpp"

namespace sanko::life {

/// Describes the positions of one fight, which must outlive it.
class Describer {
 public:
  explicit Describer(const Fight& fight);

  void describe(const FightState& state, Goal goal, FightGraph& graph) const;

 private:
  class Drawing;

  /// What never changes about a point of the region.
  struct Site {
    Set diagonals = 0;
    std::array<std::uint8_t, 2> fixed_beside{};    ///< By side: the stones next to it that have no cell.
    std::array<std::uint8_t, 2> fixed_diagonal{};  ///< The same on its diagonals.
    std::uint8_t lines = 0;  ///< How far it is from the two nearest edges. Below 3 it is on the first line.
  };

  const Fight* fight_;
  std::array<Site, no_cell> sites_;
};

/// The node of a move.
inline unsigned node_of(const Fight& fight, const FightState& state, Cell move) {
  return move == no_cell ? 0 : 1 + count(fight.empty(state.stones) & fight.playable() & (single(move) - 1));
}

}  // namespace sanko::life
