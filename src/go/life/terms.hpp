#pragma once

#include "go/life/grid.hpp"
#include "sanko/life.hpp"

namespace sanko::life {

/// One exact question about a board: what the defender must do, and the limits within which it is played out.
/// The search is exact for its terms. Whether they are fair to the open board is judged in basis.hpp.
struct Terms {
  Points targets;  ///< Stones of the defender's.
  go::LifeGoal goal = go::LifeGoal::all;
  Points region;

  /// Points of the region whose empty neighbours outside it are liberties for the attacker alone. A fence
  /// closes the gaps in a wall. At any other point of the rim, they are liberties for both sides.
  Points fence;

  /// If not 0, the fight is a chase: a target is safe once it has this many liberties.
  unsigned safe_liberties = 0;

  /// The opposite of the fence: points whose empty neighbours outside are liberties for the defender alone.
  Points shelter;

  /// Under the goal `any`: the points of targets that have been captured. A stone played there again counts.
  Points lost;

  friend bool operator==(const Terms&, const Terms&) = default;
};

}  // namespace sanko::life
