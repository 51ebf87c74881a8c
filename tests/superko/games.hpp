#pragma once

#include <random>
#include <string>

#include "support/naive.hpp"

#define EXPECT_SAYS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)

namespace sanko::test {

/// Clusters in a row, each undoable or not, with one-way moves to later ones. Few positions are ends, so
/// backward induction leaves most of the work to the other methods.
SmallGame clustered_game(std::mt19937& random, int clusters, int largest, bool partisan);

/// `degree` moves from every position, all of them for both players.
SmallGame geography(std::mt19937& random, int positions, int degree);

/// The result under positional:N, situational or natural, by trying every path. It shares no code with the
/// library, and reaches further than NaiveSolver, which lists every state.
Label try_every_path(const SmallGame& game, Rule rule, Player first);

/// Empty if the line is legal under such a rule, and leaves the side that `result` says with no move.
std::string fault_in_path(const SmallGame& game, Rule rule, Player first, Label result, const Line& line);

}  // namespace sanko::test
