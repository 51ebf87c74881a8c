#pragma once

#include <random>
#include <vector>

#include "sample.hpp"
#include "search/network.hpp"

namespace sanko::training {

/// Plays games from one random empty board, for one random goal, as the network suggests. Each move of each
/// position is labelled by a short search, or else by the network itself from one move further on.
void gather_scored(std::mt19937& random, const Network& network, std::uint64_t effort,
                   std::vector<Sample>& samples);

}  // namespace sanko::training
