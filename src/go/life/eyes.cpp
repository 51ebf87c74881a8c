#include "go/life/eyes.hpp"

#include "go/life/chase.hpp"
#include "go/life/zone.hpp"

namespace sanko::life {
namespace {

/// The attacker's plan: answer within each pair of points, and otherwise fill any point beside the wall.
class Filling {
 public:
  Filling(const Fight& fight, const Stones& stones, Bans bans)
      : fight_(fight),
        stones_(stones),
        bans_(bans),
        wall_(fight.wall(stones)),
        usable_(fight.empty(stones) & fight.playable() & (bans == Bans::simple ? everywhere : wall_.around)) {
  }

  /// Counts as wall each chain that has two ways to connect to it.
  void connect_chains() {
    for (bool again = true; again;) {
      again = false;
      const Set links = wall_.around & usable_;
      for (Set rest = stones_[attacker] & ~wall_.members & fight_.around(links & ~pairs_); rest != 0;) {
        const Fight::Spread chain = fight_.spread(lowest(rest), stones_[attacker]);
        rest &= ~chain.members;
        if (!take_pair(chain.around & links)) continue;
        wall_ = {wall_.members | chain.members, wall_.around | chain.around};
        again = bans_ == Bans::simple;
      }
    }
  }

  EyeRoom room(bool with_pairs) {
    const Set inside = fight_.spread(fight_.targets() & ~wall_.members, ~wall_.members).members;
    // A target whose capture does not end the fight may leave room behind it.
    const Set targets = fight_.spread(fight_.vital_targets(), stones_[defender]).members;
    Set room = inside & ~wall_.around & ~targets;
    if (with_pairs) room &= ~reached_by_pairs(room);
    // Captured stones outside the region leave liberties that nobody can fill, unless that ends the fight.
    const Set ways_out = fight_.havens(stones_, defender) | (~fight_.playable() & ~fight_.vital_targets());
    const bool sealed = inside != 0 && (inside & ways_out) == 0;
    const bool dead = sealed && lacks_room(inside, room);
    return {wall_.members, room, pairs_, dead, sealed};
  }

  bool uses_pairs() const { return pairs_ != 0; }

 private:
  bool take_pair(Set points) {
    points &= ~pairs_;
    if (!several(points)) return false;
    pairs_ |= lowest(points) | lowest(points & (points - 1));
    return true;
  }

  /// The points that the wall will touch, since the attacker gets one of two neighbours.
  Set reached_by_pairs(Set room) {
    const Set links = wall_.around & usable_;
    Set reached = 0;
    for (Set rest = room & fight_.around(links); rest != 0; rest &= (rest - 1) & ~reached) {
      const Set earlier = pairs_;
      if (!take_pair(fight_.beside(first_cell(rest)) & links)) continue;
      const Set pair = pairs_ & ~earlier;
      reached |= fight_.beside(first_cell(pair)) & fight_.beside(first_cell(pair & (pair - 1)));
    }
    return reached;
  }

  /// When filling is over, all that is inside and not room is the defender's stones. Where a block of those
  /// touches one point of room, that is a false eye: the defender fills it, or the wall advances. A target's
  /// block is no exception, since filling may connect it.
  bool lacks_room(Set inside, Set& room) const {
    const bool may_wait = bans_ != Bans::closed_superko;
    for (Set false_eyes = everywhere; false_eyes != 0 && may_wait; room &= ~false_eyes) {
      false_eyes = 0;
      const Set solid = inside & ~room;
      for (Set rest = solid; rest != 0;) {
        const Fight::Spread block = fight_.spread(lowest(rest), solid);
        rest &= ~block.members;
        if (several(block.around & room)) continue;
        if ((block.members & fight_.vital_targets()) != 0 && (block.around & room) == 0) return true;
        false_eyes |= block.around & room;
      }
    }
    if (!several(room)) return true;
    // Two adjacent points are one eye: the attacker plays in one, and the defender must fill the other.
    return may_wait && count(room) == 2 && (fight_.beside(first_cell(room)) & room) != 0;
  }

  const Fight& fight_;
  const Stones& stones_;
  Bans bans_;
  Fight::Spread wall_;
  Set usable_;  ///< For pairs. Under superko each answer must enlarge the wall at once.
  Set pairs_ = 0;
};

/// A quick test that most chains fail: a liberty in one of Benson's eyes has no empty neighbour but
/// liberties.
bool may_be_pass_alive(const Fight& fight, const Stones& stones, Set target) {
  const Fight::Spread chain = fight.spread(target, stones[defender]);
  const Set empty = fight.empty(stones);
  return (chain.members & fight.havens(stones, defender)) != 0 ||
         several(chain.around & empty & ~fight.around(empty & ~chain.around));
}

/// The chains and eyes that keep these pass-alive targets so.
Set zone_of_life(const Fight& fight, const Stones& stones, Set alive, Set targets) {
  const Set empty = fight.empty(stones);
  const Set havens = fight.havens(stones, defender);
  const Set spoilt = fight.havens(stones, attacker) | fight.around(stones[defender] & ~alive);
  // Each chain brings two of its eyes, and each eye the chains around it.
  Set zone = 0;
  for (Set needed = targets; needed != 0; needed &= ~zone) {
    const Fight::Spread chain = fight.spread(lowest(needed), stones[defender]);
    zone |= chain.members | (chain.around & empty & ~fight.playable());
    unsigned eyes = (chain.members & havens) != 0 ? 2 : 0;
    for (Set rest = chain.around & empty; rest != 0 && eyes < 2;) {
      const Fight::Spread area = fight.spread(lowest(rest), ~stones[defender]);
      rest &= ~area.members;
      if ((area.members & (spoilt | (empty & ~chain.around))) != 0) continue;
      zone |= area.members;
      needed |= area.around & stones[defender];
      ++eyes;
    }
    if (eyes < 2) return everywhere;
  }
  return zone;
}

}  // namespace

std::optional<Set> safe_zone(const Fight& fight, const Stones& stones) {
  if (fight.lost_targets(stones) != 0) return std::nullopt;
  if (fight.goal() == go::LifeGoal::connect) return fight.path_through(stones[defender]);
  const bool any = fight.goal() == go::LifeGoal::any;
  std::optional<Set> alive;
  Set zone = 0;
  for (const int cell : Each(fight.targets() & stones[defender])) {
    const Set target = single(cell);
    std::optional<Set> shown = fight.is_chase() ? escape_zone(fight, stones, target) : std::nullopt;
    if (!shown && may_be_pass_alive(fight, stones, target)) {
      if (!alive) alive = fight.pass_alive(stones);
      if ((*alive & target) != 0) shown = zone_of_life(fight, stones, *alive, target);
    }
    if (shown.has_value() == any) return shown;
    zone |= shown.value_or(0);
  }
  return any ? std::nullopt : std::optional(zone);
}

std::optional<Set> capture_zone(const Fight& fight, const FightState& state) {
  if (state.mover == defender) return std::nullopt;
  const Set standing = fight.targets() & state.stones[defender];
  const Set needed = fight.goal() == go::LifeGoal::any ? fight.targets() : 0;
  for (const int cell : Each(standing)) {
    const Fight::Spread chain = fight.spread(single(cell), state.stones[defender]);
    const Set liberties = chain.around & fight.empty(state.stones);
    if (several(liberties) || (chain.members & fight.havens(state.stones, defender)) != 0) continue;
    if ((needed & standing & ~chain.members) != 0) continue;
    if (first_cell(liberties) != state.ban) return chain.members | chain.around | needed;
  }
  return std::nullopt;
}

std::optional<Set> cut_zone(const Fight& fight, const Stones& stones) {
  const Set wall = fight.wall(stones).members;
  if (fight.path_through(fight.cells() & ~wall)) return std::nullopt;
  return wall | (fight.empty(stones) & ~fight.playable());
}

EyeRoom eye_room(const Fight& fight, const Stones& stones, Bans bans) {
  Filling plain(fight, stones, bans);
  Filling paired = plain;
  paired.connect_chains();
  Filling connected = paired;
  const EyeRoom found = paired.room(true);
  if (!found.dead || !paired.uses_pairs()) return found;
  // A smaller zone prunes more.
  if (const EyeRoom simpler = plain.room(false); simpler.dead) return simpler;
  if (const EyeRoom simpler = connected.room(false); simpler.dead) return simpler;
  return found;
}

Set zone_of(const Fight& fight, const Stones& stones, const EyeRoom& room) {
  // A target's stone beside the wall is no room, whether it is there or not.
  const Set targets = fight.spread(fight.vital_targets(), stones[defender]).members;
  const Set covered = fight.around(room.wall) | fight.havens(stones, attacker);
  // Captured stones outside the region leave liberties that may be what makes the wall immortal.
  const Set vacated = fight.empty(stones) & ~fight.playable();
  return room.wall | room.pairs | stem_of(fight, targets, targets & ~covered) | vacated;
}

std::optional<Squeeze> squeeze_in(const Fight& fight, const Stones& stones) {
  const EyeRoom found = Filling(fight, stones, Bans::simple).room(false);
  const Set points = found.room & fight.empty(stones);
  if (!found.sealed || points == 0 || several(points)) return std::nullopt;
  return Squeeze{first_cell(points), zone_of(fight, stones, found) | found.room};
}

}  // namespace sanko::life
