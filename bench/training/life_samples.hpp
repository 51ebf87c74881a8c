#pragma once

#include <random>
#include <vector>

#include "sample.hpp"

namespace sanko::training {

/// Plays a few games on one random problem as the network suggests, and labels their positions. Each game is
/// solved from its end for as long as a position takes less than some effort, up to `effort` expansions. The
/// positions before that are labelled by the network's own view of the positions after them.
void gather_fought(std::mt19937& random, const life::FightWeights& weights, std::uint64_t effort,
                   std::vector<Sample>& samples);

}  // namespace sanko::training
