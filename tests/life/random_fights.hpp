#pragma once

#include <random>
#include <string>

#include "life/naive_life.hpp"

namespace sanko::test {

/// White's target among random stones behind Black's wall, with at most `most_points` that can change. Some
/// have two targets, a hole in the region or suicide, and some fill a whole small board.
NaiveProblem random_fight(std::mt19937& random, std::size_t most_points);

/// The same with White's stones in the wall, and every white chain that can be captured as a target.
NaiveProblem ragged_fight(std::mt19937& random, std::size_t most_points);

/// White's corner, whose eye space Black has nearly filled, with some liberties outside it.
NaiveProblem filled_eye(std::mt19937& random, std::size_t most_points);

/// Random stones on a whole small board, with a white target, and at most `most_points` other points.
NaiveProblem small_board(std::mt19937& random, std::size_t most_points);

go::LifeOptions options_of(const NaiveProblem& problem, RuleKind rule);
NaiveProblem problem_of(const go::LifeSetting& setting);
go::Board board_of(const NaiveProblem& problem);
std::vector<go::Point> points_of(const NaiveProblem& problem, const std::vector<int>& indices);

/// As arguments of `sanko life`.
std::string describe(const NaiveProblem& problem);

}  // namespace sanko::test
