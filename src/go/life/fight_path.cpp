#include "go/life/fight_path.hpp"

#include <algorithm>

namespace sanko::life {
namespace {

/// Stands for a recorded play when building a line: only whether a step is a pass matters afterwards.
constexpr Cell some_play = 0;

Cell recorded_ban(const Fight& fight, const go::History& record) {
  if (record.moves() == 0) return no_cell;
  const go::Played last = record.played(record.moves());
  if (last.removed.size() != 1) return no_cell;
  const go::Move retake{record.to_move(), last.removed.front()};
  const bool banned = record.check(retake, {.repetition = Rule{}}).fault == go::Fault::ko;
  return banned ? fight.cell(last.removed.front()).value_or(no_cell) : no_cell;
}

/// The record's positions that play in the region could bring back, the last included.
std::vector<Step> recorded_steps(const Fight& fight, go::History record) {
  std::vector<Step> steps;
  for (;; record.undo()) {
    const bool passed = record.moves() > 0 && !record.played(record.moves()).move.point;
    if (const std::optional<Stones> stones = fight.stones_of(record.board())) {
      const FightState state{.stones = *stones, .mover = fight.side(record.to_move()), .passes = passed};
      steps.push_back({state, passed ? no_cell : some_play});
    }
    if (record.moves() == 0) break;
  }
  std::ranges::reverse(steps);
  return steps;
}

}  // namespace

std::size_t closing_passes(const go::History& record) {
  std::size_t passes = 0;
  while (passes < record.moves() && !record.played(record.moves() - passes).move.point) ++passes;
  return passes;
}

FightPath::FightPath(const Fight& fight, Rule rule, const go::History& record, Player first)
    : fight_(&fight), superko_(HistoryRule::covers(rule.kind)), rule_(rule) {
  FightState start{.stones = fight.start(), .mover = fight.side(first)};
  if (first == record.to_move() && superko_ && closing_passes(record) < 2) {
    for (Step step : recorded_steps(fight, record)) {
      if (!passes_end()) step.state.passes = 0;
      push(step);
      if (fight.lost_targets(step.state.stones) != 0) after_lost_target_ = depth() + 1;
    }
    return;
  }
  if (first == record.to_move()) start.ban = recorded_ban(fight, record);
  push({start, some_play});
}

bool FightPath::has_plain_history() const {
  const Set wall = fight_->wall(state().stones).members;
  return std::ranges::all_of(entries_, [&](const Entry& entry) {
    const Stones& stones = entry.step.state.stones;
    return fight_->lost_targets(stones) == 0 && (fight_->wall(stones).members & ~wall) == 0;
  });
}

bool FightPath::remembers_lost_target() const { return entries_.back().wiped < after_lost_target_; }

Set FightPath::wall_off() {
  FightState& now = entries_.back().step.state;
  const Set cut_off = fight_->wall_off(now.stones);
  entries_.back().ever[attacker] |= cut_off;
  if (now.ban != no_cell && (cut_off & single(now.ban)) != 0) now.ban = no_cell;
  return cut_off;
}

// A stone on a twin stays until the fight is decided. So if the rule remembers none there, no earlier
// position can recur after that play, whichever twin it is.
Set FightPath::spare_twins() const {
  const Set spare = fight_->spare_twins(state().stones, state().mover);
  if (!superko_) return spare;
  const Stones& ever = entries_.back().ever;
  const Set vacated = (ever[attacker] | ever[defender]) & fight_->empty(state().stones);
  return has_zones() && (fight_->with_twins(spare) & vacated) == 0 ? spare : 0;
}

void FightPath::push(const Step& step) {
  assert((step.state.stones[attacker] & step.state.stones[defender]) == 0);
  Entry entry{step, step.state.stones, static_cast<Depth>(entries_.size())};
  if (!entries_.empty() && !(superko_ && wipes(step))) {
    for (const Side side : {attacker, defender}) entry.ever[side] |= entries_.back().ever[side];
    entry.wiped = entries_.back().wiped;
  }
  entries_.push_back(entry);
}

Depth FightPath::forbidden_by(const Step& next) const {
  const Entry& last = entries_.back();
  const Side mover = state().mover;
  if (is_novel(next)) return no_depth;
  const unsigned tally = rule_.tally_for(fight_->player(mover));
  for (Depth at = depth() + 1; at-- > last.wiped;) {
    const Step& earlier = entries_[at].step;
    if (!same(earlier.state.stones, next.state.stones)) continue;
    const bool raised =
        rule_.raises_tally(earlier.is_pass() && passes_end() ? MoveKind::pass : MoveKind::play) &&
        rule_.tally_for(fight_->player(other(earlier.state.mover))) == tally;
    if (rule_.judge(MoveKind::play, raised ? 1 : 0) == Verdict::forbidden) return at;
  }
  return no_depth;
}

Step FightPath::pass() const {
  const FightState& now = state();
  const auto passes = static_cast<std::uint8_t>(passes_end() ? now.passes + 1 : 0);
  return {{now.stones, now.threats, other(now.mover), no_cell, passes}};
}

Step FightPath::threaten(const Step& banned) const {
  const FightState& now = state();
  Step step = superko_ ? Step{{now.stones, now.threats, now.mover}} : banned;
  assert(now.threats[now.mover] > 0);
  step.threat = true;
  if (now.threats[now.mover] != any_number) --step.state.threats[now.mover];
  return step;
}

Depth FightPath::repetition_of(const Step& next, Depth from) const {
  if (superko_ ? !wipes(next) : is_novel(next)) return no_depth;
  for (Depth at = depth() + 1; at-- > from;) {
    const Step& earlier = entries_[at].step;
    if (!same(earlier.state.stones, next.state.stones)) continue;
    if (earlier.state == next.state && (!superko_ || entries_[at].wiped == at)) return at;
  }
  return no_depth;
}

// A position cannot recur once it differs from the board in a way that nothing in the proof undoes. Without
// relevance zones, that is any cell that never changes in it. With them, the loser may play anywhere, but the
// winner neither plays nor captures outside the zone. Nor is the wall ever captured, or a chain whose loss
// ends the fight. The attacker's filling, in static death or a squeeze, does go outside the zone. But each of
// those plays enlarges the wall, or can wait for a pass, so no ban stops it.
bool FightPath::may_recur(const Step& next, Side winner, Set zone) const {
  if (!superko_ || wipes(next)) return false;
  if (remembers_lost_target()) return true;
  const Stones& now = next.state.stones;
  Stones lasting{~zone, ~zone};
  if (has_zones()) {
    const Set vital = fight_->vital_targets();
    lasting[winner] = 0;
    lasting[attacker] |= fight_->wall(now).members;
    lasting[defender] |=
        fight_->spread((vital | fight_->havens(now, defender)) & now[defender], now[defender]).members;
  }
  const Stones out_of_reach{winner == attacker || !has_zones() ? ~zone : 0,
                            winner == defender || !has_zones() ? ~zone : 0};
  for (Depth at = depth() + 1 - next.state.passes; at-- > entries_.back().wiped;) {
    const Stones& then = entries_[at].step.state.stones;
    Set for_good = 0;
    for (const Side side : {attacker, defender})
      for_good |= (now[side] & ~then[side] & lasting[side]) | (then[side] & ~now[side] & out_of_reach[side]);
    if (for_good == 0) return true;
  }
  return false;
}

}  // namespace sanko::life
