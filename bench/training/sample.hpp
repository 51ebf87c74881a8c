#pragma once

#include <array>
#include <cstdint>

#include "go/life/fight_network.hpp"

namespace sanko::training {

/// The input of either network. That of `solve` has no diagonals.
using Graph = life::FightGraph;

/// A position, and what is known about its moves. A chance below 0 is not known.
struct Sample {
  struct Label {
    float chance = -1;                 ///< That the move wins.
    std::array<float, 2> log_sizes{};  ///< Of its proof and of its refutation. Below 0 if not known.
    std::int8_t needed = -1;           ///< Whether it needs a refutation of its own; -1 if that is not known.

    static Label certain(bool wins, float log_size) { return {wins ? 1.0F : 0.0F, {log_size, log_size}}; }
  };

  Graph graph;
  float chance = -1;  ///< That the mover wins.
  std::array<Label, Graph::most_nodes> labels;
};

}  // namespace sanko::training
