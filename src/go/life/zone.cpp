#include "go/life/zone.hpp"

namespace sanko::life {
namespace {

/// Grows a zone by whole chains, each with enough liberties to show that it stands.
class Chains {
 public:
  Chains(const Fight& fight, const Stones& stones, Side side)
      : fight_(fight), own_(stones[side]), empty_(fight.empty(stones)), havens_(fight.havens(stones, side)) {}

  /// With `two`, a chain shows a second liberty, or else all that surrounds it.
  Set secure(Set seeds, Set zone, bool two) const {
    for (Set rest = seeds & own_; rest != 0;) {
      const Fight::Spread chain = fight_.spread(lowest(rest), own_);
      const Set liberties = chain.around & empty_;
      rest &= ~chain.members;
      zone |= chain.members | (liberties & ~fight_.playable());
      if ((chain.members & havens_) != 0) continue;
      if ((liberties & zone) == 0) zone |= lowest(liberties);
      if (two && !several(liberties & zone))
        zone |= several(liberties) ? lowest(liberties & ~zone) : chain.around;
    }
    return zone;
  }

 private:
  const Fight& fight_;
  Set own_;
  Set empty_;
  Set havens_;
};

}  // namespace

Set guard_chains(const Fight& fight, const Stones& stones, Side side, Set zone) {
  for (Set before = 0; before != zone; zone = fight.with_twins(zone))
    before = zone = Chains(fight, stones, side).secure(zone, zone, true);
  return zone;
}

Set keep_standing(const Fight& fight, const Stones& stones, Side loser, Set zone) {
  const Set vital = loser == defender
                        ? fight.spread(fight.vital_targets() & stones[defender], stones[defender]).members
                        : 0;
  if ((zone & vital) != 0) zone |= stem_of(fight, vital, zone & vital);
  return Chains(fight, stones, loser).secure(zone & ~vital, zone, false);
}

Set stem_of(const Fight& fight, Set chains, Set needed) {
  const Set roots = fight.vital_targets() & chains;
  const auto joins = [&](Set stem) { return (needed & ~fight.spread(roots, stem).members) == 0; };
  if (joins(needed)) return needed | roots;
  Set stem = chains;
  for (const int cell : Each(chains & ~needed & ~roots))
    stem &= joins(stem & ~single(cell)) ? ~single(cell) : stem;
  return stem;
}

Set explain_suicide(const Fight& fight, const Stones& stones, Side mover, Cell cell) {
  const Fight::Spread chain = fight.spread(single(cell), stones[mover]);
  return chain.members | chain.around;
}

Set replay_move(const Fight& fight, Stones stones, Side winner, Cell move, Set zone, Set changed) {
  const Set captured = changed & ~single(move);
  stones[winner] |= single(move);
  stones[other(winner)] &= ~captured;
  if (captured == 0) {
    zone = Chains(fight, stones, winner).secure(single(move), zone, false);
  } else {
    zone |= captured | fight.around(captured) | (several(captured) ? 0 : fight.beside(move));
  }
  return keep_standing(fight, stones, other(winner), zone);
}

}  // namespace sanko::life
