#pragma once

// Relevance zones. A proof seldom needs the whole board: its zone is a set of cells such that it holds in
// every position that agrees with this one on them. Then one refutation answers all moves outside the zone.
// See Shih and others, "A Novel Approach to Solving Goal-Achieving Problems for Board Games" (AAAI 2022).
//
// Each function here grows a zone until one more fact holds in all those positions. Suicide must be
// forbidden.

#include "go/life/fight.hpp"

namespace sanko::life {

/// Adds the liberties of `side`'s chains, so that no move outside the zone can capture one.
Set guard_chains(const Fight& fight, const Stones& stones, Side side, Set zone);

/// Adds a liberty of each of the loser's chains, so that no move of the winner's outside the zone captures
/// one. A chain whose capture wins the fight needs none.
Set keep_standing(const Fight& fight, const Stones& stones, Side loser, Set zone);

/// Enough of the vital targets' `chains` to join the `needed` stones of them to a target.
Set stem_of(const Fight& fight, Set chains, Set needed);

/// The cells that make a play at this one a suicide. The opponent's chains must be guarded afterwards.
Set explain_suicide(const Fight& fight, const Stones& stones, Side mover, Cell cell);

/// Takes the zone after the winner's move back to before it: the move must be legal, leave the same stones
/// on `zone`, and make the same ko.
Set replay_move(const Fight& fight, Stones stones, Side winner, Cell move, Set zone, Set changed);

}  // namespace sanko::life
