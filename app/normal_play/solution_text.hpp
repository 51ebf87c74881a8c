#pragma once

#include "sanko/formula.hpp"
#include "sanko/solve.hpp"

namespace sanko::cli {

/// The table of results, and under it each rule's reasons.
void print_solution(const Game& game, const Solution& solution);

/// `result` is that of the formula's game under `positional`.
void print_truth(const Formula& formula, const Result& result);

}  // namespace sanko::cli
