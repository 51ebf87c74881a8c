#pragma once

// Looks for life outside a group's region. Many problems are solved by a cut or a throw-in against a wall
// that seems sound. A kill costs far more to prove in a broad region, but life costs little more, since its
// relevance zone shuts out the rest. So the defender is given as much of the surroundings as a Fight holds,
// for a limited effort. Whatever a proof of life uses is then added to the region.

#include <cstdint>
#include <optional>

#include "go/life/analysis.hpp"
#include "go/life/subject.hpp"

namespace sanko::life {

/// A trial that the attacker has won in the region of this width.
struct Kill {
  Rule rule;
  Player first = Player::black;
  Trial trial;
  unsigned width = 0;
};

/// The group's terms of this width, with as many of its surroundings as fit, up to `most_points`. None if
/// there is nothing to add.
std::optional<Terms> broad_terms(const go::Board& board, const Subject& group, unsigned width,
                                 std::size_t most_points);

/// The subject with the points added that let the defender win the trial, if `effort` finds any. Throws
/// BudgetError.
std::optional<Subject> rescued(const Scene& scene, Subject subject, const Kill& kill, std::uint64_t effort,
                               const Meter& meter);

}  // namespace sanko::life
