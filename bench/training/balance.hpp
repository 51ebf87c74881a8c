#pragma once

#include "go/life/fight_network.hpp"
#include "problems.hpp"

namespace sanko::training {

/// A random problem in which, as far as the network can tell, whoever starts succeeds. Most random problems
/// are one-sided, so the side that is behind gets free moves, or the other loses stones. The moves also make
/// the shapes more like those of real play.
Problem close_problem(std::mt19937& random, const life::FightNetwork& network);

}  // namespace sanko::training
