#include "go/life/choices.hpp"

#include <bitset>
#include <cassert>

#include "go/life/zone.hpp"

namespace sanko::life {
namespace {

using Status = Choice::Status;

std::uint8_t one_more(std::uint8_t number) {
  return number == 255 ? number : static_cast<std::uint8_t>(number + 1);
}

/// Under superko without relevance zones, a proof's zone is the cells that change before the memory is wiped.
bool forgets_zone(const FightPath& line, const Step& step) {
  return line.superko() && !line.has_zones() && line.wipes(step);
}

/// A ko is seen in the two cells that change. The ban of a longer cycle depends on the whole position.
Set zone_of_ban(const FightPath& line, const Choice& banned) {
  const bool long_cycle = line.superko() && banned.proof.relies_on + 1 != line.depth();
  return long_cycle && line.has_zones() ? everywhere : banned.changed;
}

/// Adds up the refutations that a lost state needs.
class Loss {
 public:
  explicit Loss(const Choices& choices)
      : choices_(choices),
        fight_(choices.line.fight()),
        state_(choices.line.state()),
        proof_(outright(other(state_.mover))) {
    proof_.size = 1;
  }

  Proof by_every_move() {
    bool passed = false;
    for (const Choice& choice : choices_.all) {
      if (choice.status != Status::solved && choice.status != Status::banned) continue;
      add(choice);
      passed |= choice.step.is_pass();
    }
    if (!passed) proof_.weaken(Ending::passing);
    if (choices_.line.has_zones() || !choices_.line.superko()) proof_.zone = everywhere;
    return proof_;
  }

  /// The refutation of `base`, a wasted move, answers all moves outside its zone. Those inside need their
  /// own.
  Proof by_wasted_move(const Choice& base) {
    add(base);
    for (const Choice& choice : choices_.all) {
      if ((choice.changed & base.proof.zone) == 0 && !choice.revisits) continue;
      add(choice.status == Status::covered ? cover_of(choice) : choice);
      proof_.zone |= choice.changed;
    }
    add_suicides(base.proof.zone);
    guard();
    return proof_;
  }

  /// The attacker has only losing moves. One that leaves the zone alone is answered by a pass.
  Proof by_waiting() {
    proof_.weaken(Ending::passing);
    proof_.zone = fight_.targets();
    for (Set before = 0; before != proof_.zone;) {
      before = proof_.zone;
      for (const Choice& choice : choices_.all) {
        if ((choice.changed & before) != 0 || choice.revisits) add(choice);
      }
      add_suicides(before);
      guard();
    }
    return proof_;
  }

  /// The zone is made proof against the moves of both sides outside it.
  Proof by_squeezing(Set zone) {
    add(choices_.all.front());
    proof_.zone |= zone;
    for (Set before = 0; before != proof_.zone;) {
      before = proof_.zone;
      proof_.zone = keep_standing(fight_, state_.stones, defender, proof_.zone);
      guard();
    }
    return proof_;
  }

 private:
  const Choice& cover_of(const Choice& covered) const {
    return *std::ranges::find_if(choices_.all, [&](const Choice& choice) {
      return choice.status == Status::solved && choice.wasted() && (covered.changed & choice.proof.zone) == 0;
    });
  }

  void add(const Choice& choice) {
    const auto index = static_cast<std::size_t>(&choice - choices_.all.data());
    if (added_[index]) return;
    added_[index] = true;
    const bool superko = choices_.line.superko();
    if (choice.status == Status::banned) {
      if (state_.threats[state_.mover] == 0) proof_.withstands = 0;
      if (superko) proof_.relies_on = std::min(proof_.relies_on, choice.proof.relies_on);
      proof_.zone |= zone_of_ban(choices_.line, choice);
      return;
    }
    assert(choice.status == Status::solved && choice.proof.winner == proof_.winner);
    Proof part = choice.proof;
    if (choice.step.threat) part.withstands = one_more(part.withstands);
    proof_.include(part);
    if (!forgets_zone(choices_.line, choice.step)) proof_.zone |= part.zone | choice.changed;
    // The neighbours decide whether a capture is a ko.
    if (choices_.line.has_zones() && several(choice.changed)) proof_.zone |= fight_.beside(choice.step.move);
    proof_.size += part.size;
    if (choice.step.move != no_cell && part.size > hardest_) {
      hardest_ = part.size;
      proof_.move = choice.step.move;
    }
  }

  void add_suicides(Set zone) {
    for (Set rest = choices_.suicides & zone; rest != 0; rest &= rest - 1) {
      proof_.zone |= explain_suicide(fight_, state_.stones, state_.mover, first_cell(rest));
    }
  }

  void guard() { proof_.zone = guard_chains(fight_, state_.stones, proof_.winner, proof_.zone); }

  const Choices& choices_;
  const Fight& fight_;
  const FightState& state_;
  Proof proof_;
  float hardest_ = -1;
  std::bitset<no_cell + 2> added_;
};

}  // namespace

Proof Choices::win_by(const Choice& choice) const {
  const FightState& state = line.state();
  assert(choice.status == Status::solved && choice.proof.winner == state.mover);
  Proof proof = choice.proof;
  proof.move = choice.step.move;
  proof.size += 1;
  if (choice.step.threat) proof.needs = one_more(proof.needs);
  if (forgets_zone(line, choice.step)) proof.zone = 0;
  if (line.superko() && choice.step.threat) {
    // A threat needs a ban. Any will do, so the proof relies on the most recent.
    const Choice* ban = nullptr;
    for (const Choice& each : all) {
      if (each.status == Status::banned && (ban == nullptr || each.proof.relies_on > ban->proof.relies_on))
        ban = &each;
    }
    assert(ban != nullptr);
    proof.zone |= zone_of_ban(line, *ban);
    proof.relies_on = std::min(proof.relies_on, ban->proof.relies_on);
  } else if (!line.has_zones()) {
    proof.zone |= line.superko() ? choice.changed : everywhere;
  } else if (proof.zone != everywhere && !choice.step.is_pass()) {
    // Under superko the winner must capture nothing outside the zone. Then a loser's stone there stays for
    // good, no earlier position can recur, and that move is just like a pass.
    if (line.superko()) proof.zone |= line.fight().beside(proof.move);
    proof.zone = replay_move(line.fight(), state.stones, state.mover, proof.move, proof.zone, choice.changed);
    // Under the goal `any`, the defender may have played on a lost target. Another must stand until then.
    const Set standing = line.fight().targets() & state.stones[defender];
    if (state.mover == defender && line.fight().goal() == go::LifeGoal::any && (proof.zone & standing) == 0)
      proof.zone |= lowest(standing);
  }
  return proof;
}

// The attacker fills in only outside the zone, so the defender's one way to change the zone is the play that
// has been refuted.
std::optional<Proof> Choices::loss_by(const Squeeze& squeeze) const {
  assert(all.size() == 1 && line.has_zones() && line.state().mover == defender);
  if (all[0].status != Status::solved || all[0].revisits || all[0].proof.relies_on < line.depth())
    return std::nullopt;
  const Proof proof = Loss(*this).by_squeezing(squeeze.zone);
  const Set points = proof.zone & line.fight().empty(line.state().stones) & line.fight().playable();
  return points == single(squeeze.last_point) ? std::optional(proof) : std::nullopt;
}

Proof Choices::loss() const {
  if (!line.has_zones()) return Loss(*this).by_every_move();
  const Set empty = line.fight().empty(line.state().stones);
  const Choice* base = nullptr;
  for (const Choice& choice : all) {
    if (choice.status != Status::solved || !choice.wasted()) continue;
    if (base == nullptr || count(choice.proof.zone & empty) < count(base->proof.zone & empty)) base = &choice;
  }
  if (base != nullptr) return Loss(*this).by_wasted_move(*base);
  return line.state().mover == attacker ? Loss(*this).by_waiting() : Loss(*this).by_every_move();
}

}  // namespace sanko::life
