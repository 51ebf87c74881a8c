#pragma once

// Life and death that need no search. Life is Benson's test ("Life in the Game of Go", 1976). Death is a plan
// for the attacker: fill every point beside the stones that cannot be captured, and see that what is left has
// no room for two eyes. docs/life-methods.md has the arguments in full.

#include <optional>

#include "go/life/fight_path.hpp"

namespace sanko::life {

/// If the targets stand though the defender passes for ever, the chains and eyes that show it. This is
/// Benson's test with liberties outside the region, and it is exact. A defender who only passes is never
/// banned, so it holds under every rule and against any threats. A target that has escaped in a chase is safe
/// too, and so are targets that are joined, if that is the goal.
std::optional<Set> safe_zone(const Fight& fight, const Stones& stones);

/// If the attacker is to move and can capture a target, its chain and all around it.
std::optional<Set> capture_zone(const Fight& fight, const FightState& state);

/// For the goal `connect`: the wall, if it parts the targets.
std::optional<Set> cut_zone(const Fight& fight, const Stones& stones);

/// Where the defender could still have a liberty once the attacker has filled in from the wall.
struct EyeRoom {
  Set wall = 0;  ///< The attacker's stones that are immortal, or can be made so.
  Set room = 0;
  Set pairs = 0;        ///< The empty points that the attacker answers in pairs.
  bool dead = false;    ///< The attacker captures a target, whoever moves, against any number of threats.
  bool sealed = false;  ///< The targets have no way past the wall.
};

/// How far the attacker's plan must allow for bans.
enum class Bans : std::uint8_t {
  simple,
  superko,  ///< An answer that cannot wait must add to the wall, since that never repeats a plain history.
  closed_superko  ///< So must every move, since a pass lifts no ban and may end the game.
};

inline Bans bans_of(const FightPath& line) {
  return line.passes_end() ? Bans::closed_superko : (line.superko() ? Bans::superko : Bans::simple);
}

EyeRoom eye_room(const Fight& fight, const Stones& stones, Bans bans);

/// The cells that make the room what it is.
Set zone_of(const Fight& fight, const Stones& stones, const EyeRoom& room);

/// The room has one empty point left. Unless the defender plays there, the attacker fills in from the wall
/// until that is the targets' last liberty, and takes it. So no other move needs a refutation.
struct Squeeze {
  Cell last_point;
  Set zone;  ///< The wall and the room.
};

/// The fight must be one for eyes, in which a pass lifts bans.
std::optional<Squeeze> squeeze_in(const Fight& fight, const Stones& stones);

}  // namespace sanko::life
