#pragma once

// A line of play in a fight, and what the repetition rule makes of the next move.

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "core/repetition.hpp"
#include "go/life/fight.hpp"
#include "sanko/go_history.hpp"

namespace sanko::life {

/// As a count of ko threats: as many as the side likes, but it loses if it goes on spending them for ever.
inline constexpr std::uint8_t any_number = 255;

using Threats = std::array<std::uint8_t, 2>;

struct FightState {
  Stones stones{};
  Threats threats{};
  Side mover = attacker;
  Cell ban = no_cell;       ///< Under `simple`: the ko that the mover may not take.
  std::uint8_t passes = 0;  ///< In a row, where two would end the game.

  friend bool operator==(const FightState& a, const FightState& b) {
    return same(a.stones, b.stones) && a.mover == b.mover && a.ban == b.ban && a.passes == b.passes &&
           a.threats[attacker] == b.threats[attacker] && a.threats[defender] == b.threats[defender];
  }
};

/// For choosing a slot. Equal hashes do not mean equal states.
constexpr std::uint64_t hash_of(const FightState& state) {
  return go::hash_of(state.stones[0] + state.mover, state.stones[1]);
}

/// A move, and the state that it leaves.
struct Step {
  FightState state;
  Cell move = no_cell;

  /// Under `simple` a threat and the retaking are one step. Under superko a threat is a step of its own, with
  /// no move, since any move may profit from the wiped history.
  bool threat = false;

  bool is_pass() const { return move == no_cell && !threat; }
};

/// An index into a FightPath.
using Depth = std::uint32_t;
inline constexpr Depth no_depth = UINT32_MAX;

/// How many passes in a row end the record.
std::size_t closing_passes(const go::History& record);

class FightPath {
 public:
  /// The record's history, ko ban and pass count only if `first` is its side to move, and two passes have not
  /// ended the game.
  FightPath(const Fight& fight, Rule rule, const go::History& record, Player first);

  const Fight& fight() const { return *fight_; }
  bool superko() const { return superko_; }

  /// Whether two passes end the fight. Otherwise a pass is a play elsewhere, and wipes the rule's memory.
  bool passes_end() const { return superko_ && fight_->is_closed(); }

  /// Whether proofs carry relevance zones.
  bool has_zones() const { return !passes_end() && !fight_->suicide(); }

  /// Whether the rule remembers no earlier position.
  bool is_fresh() const { return entries_.back().wiped == depth(); }

  /// Whether the step makes the rule forget all that came before it.
  bool wipes(const Step& step) const { return step.threat || (step.move == no_cell && !passes_end()); }

  /// Whether the step puts a stone where the mover has had none in any position that the rule remembers.
  bool is_novel(const Step& next) const {
    const Side mover = state().mover;
    return (next.state.stones[mover] & ~entries_.back().ever[mover]) != 0;
  }

  Depth depth() const { return static_cast<Depth>(entries_.size() - 1); }
  const Step& operator[](Depth depth) const { return entries_[depth].step; }
  const FightState& state() const { return entries_.back().step.state; }
  Set wall_off();

  /// Fight::spare_twins, where the rule cannot tell them apart either.
  Set spare_twins() const;

  void set_threats(Threats threats) { entries_.back().step.state.threats = threats; }

  /// Whether every earlier position has the targets, and no immortal attacker's stone that this one lacks.
  /// Play keeps it so; only a record can break it.
  bool has_plain_history() const;

  /// Whether the rule remembers a recorded position from before the targets were played. Their capture may
  /// then be banned, which no relevance zone allows for.
  bool remembers_lost_target() const;

  void push(const Step& step);
  void pop() {
    assert(depth() > 0);
    entries_.pop_back();
  }

  /// Calls visit(step, banned_by) for each play that is legal, repetition aside. `banned_by` is the step that
  /// makes it a forbidden repetition, or no_depth.
  template <class Visit>
  void for_each_play(Visit&& visit) const {
    const FightState& now = state();
    fight_->for_each_play(now.stones, now.mover, [&](Cell cell, const Stones& stones, Cell ko) {
      Step step{{stones, now.threats, other(now.mover)}, cell};
      if (superko_) return visit(step, forbidden_by(step));
      if (SimpleRule::bans_return(MoveKind::play, ko != no_cell)) step.state.ban = ko;
      visit(step,
            SimpleRule::judge(MoveKind::play, cell == now.ban) == Verdict::forbidden ? depth() : no_depth);
    });
  }

  Step pass() const;

  /// The mover must have a threat, and `banned` must be a banned play.
  Step threaten(const Step& banned) const;

  /// The latest step from `from` on that left the same state as this next one. Under superko only steps
  /// that wipe the memory can repeat a state, history included.
  Depth repetition_of(const Step& next, Depth from) const;

  /// Whether a position that the rule remembers from before the next step might recur in a proof of the state
  /// after it, with this winner and zone. Where two passes end the game, the position before a pass counts as
  /// part of the step.
  bool may_recur(const Step& next, Side winner, Set zone) const;

 private:
  struct Entry {
    Step step;
    Stones ever;      ///< Where each side has had a stone; under superko, since `wiped`.
    Depth wiped = 0;  ///< The rule remembers nothing before this.
  };

  Depth forbidden_by(const Step& next) const;

  const Fight* fight_;
  bool superko_;
  HistoryRule rule_;
  std::vector<Entry> entries_;
  Depth after_lost_target_ = 0;  ///< No recorded position from here on lacks the targets.
};

}  // namespace sanko::life
