#pragma once

// A Go solution in words, for someone who has not read the docs.

#include <string>

#include "go/position_options.hpp"
#include "sanko/go_solve.hpp"

namespace sanko::cli {

std::string solution_text(const go::Start& start, const GoRules& rules, const go::Solution& solution);

/// The first rule's line, or the values of its first moves, with every rule's score below.
go::Diagram solution_figure(const go::Start& start, const go::Solution& solution, bool values);

}  // namespace sanko::cli
