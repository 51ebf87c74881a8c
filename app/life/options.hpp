#pragma once

#include "cli/command.hpp"
#include "sanko/life.hpp"

namespace sanko::cli {

/// Everything but --target and --region, which depend on the board.
go::LifeOptions read_life_options(const Arguments& arguments);

/// The options with --target and --region as points of this problem. Throws InputError if it could not be
/// read.
go::LifeOptions with_points(go::LifeOptions options, const Arguments& arguments,
                            const go::LifeProblem& problem);

}  // namespace sanko::cli
