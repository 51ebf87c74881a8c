#pragma once

#include <random>
#include <vector>

#include "sanko/go_board.hpp"

namespace sanko::training {

struct Problem {
  go::Board board;
  std::vector<go::Point> targets;
  std::vector<go::Point> region;
};

/// A white group behind a thick black wall, in the corner, on the side or in the centre.
Problem random_problem(std::mt19937& random, int empty_points);

}  // namespace sanko::training
