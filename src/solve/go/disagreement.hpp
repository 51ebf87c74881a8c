#pragma once

#include <optional>

#include "sanko/go_solve.hpp"
#include "solve/go/rule_solver.hpp"

namespace sanko::go {

/// A rule's solver with its exact answer.
struct Solved {
  RuleSolver* solver;
  const Answer* answer;
};

/// Where two rules part, if their answers differ. Throws BudgetError.
std::optional<Disagreement> find_disagreement(const Start& start, Solved one, Solved other,
                                              const Meter& meter);

}  // namespace sanko::go
