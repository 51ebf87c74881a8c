#pragma once

#include "life/network.hpp"
#include "life/proof.hpp"

namespace sanko::life {

void draw_sketch(const Fight& fight, const State& state, Goal goal, Sketch& sketch);

/// The node of a move.
inline unsigned node_of(const Fight& fight, const State& state, Cell move) {
  return move == no_cell ? 0 : 1 + count(fight.empty(state.stones) & fight.playable() & (single(move) - 1));
}

}  // namespace sanko::life
