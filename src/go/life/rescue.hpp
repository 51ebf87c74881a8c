#pragma once

// Looks for life outside a group's region. Many problems are solved by a cut or a throw-in against a wall
// that seems sound. A kill costs far more to prove in a broad region, but life costs little more, since its
// relevance zone shuts out the rest. So the defender is given the surroundings in two sizes, each for a
// limited effort. Whatever a proof of life uses is then added to the region.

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

/// How many expansions to spend.
struct RescueEffort {
  std::uint64_t usual = 0;
  std::uint64_t most = 0;  ///< While the kill is not confirmed.
};

struct Rescue {
  std::optional<Subject> subject;  ///< With the points added that let the defender win the trial.

  /// The kill is proved in some of the surroundings, and the network expects no life in the rest; or there
  /// are none.
  bool confirmed = false;
};

/// Throws BudgetError, and then leaves in `found` what was known.
void try_to_rescue(const Scene& scene, const Subject& subject, const Kill& kill, RescueEffort effort,
                   const Meter& meter, Rescue& found);

}  // namespace sanko::life
