#pragma once

#include <optional>
#include <random>

#include "go/life/terms.hpp"

namespace sanko::training {

struct Problem {
  go::Board board;
  life::Terms terms;
};

/// A group in the corner, on the side or in the centre: behind a thick wall, a wall with gaps, or in a
/// running fight.
Problem random_group(std::mt19937& random);

/// A chain that is short of liberties in a random contact fight.
Problem random_chase(std::mt19937& random);

/// A problem on the same board, as `sanko life` would pose it: about the same target, or a stone near it.
std::optional<Problem> posed_afresh(std::mt19937& random, const Problem& problem);

}  // namespace sanko::training
