#include "go/life/prover.hpp"

#include <cassert>

#include "go/life/chase.hpp"
#include "go/life/eyes.hpp"

namespace sanko::life {
namespace {

using Status = Choice::Status;

constexpr float dearest = 1e30F;

/// Effort is counted in expansions, and a long ladder takes as much time as many.
constexpr std::uint64_t ladder_plays_per_expansion = 4;

// These steer the search. No answer depends on them.
constexpr float patience = 1.3F;     ///< A move is kept until it costs this many times the next best.
constexpr float lost_patience = 15;  ///< The same where all moves seem to fail, and must be refuted anyway.
constexpr float lean = 4;            ///< How much a result in another question counts.
constexpr float sibling_weight = 0.7F;  ///< How much it counts that a move has refuted a sibling.

ProofNumbers for_side(const Costs& costs, Side side) { return {costs[side], costs[other(side)]}; }

Costs by_side(ProofNumbers numbers, Side side) {
  return side == attacker ? Costs{numbers.win, numbers.loss} : Costs{numbers.loss, numbers.win};
}

}  // namespace

Prover::Prover(const FightPath& start, Table& table, const FightNetwork& network, const Meter& meter)
    : guesser_(start.fight(), network, meter),
      table_(table),
      patterns_(meter),
      line_(start),
      plain_history_(start.has_plain_history()),
      zones_(start.has_zones()),
      frames_(meter),
      choices_(meter) {}

std::optional<Proof> Prover::ask(const FightPath& line, Goal goal) {
  line_ = line;
  // Stones that merely survive are not joined.
  goal_ = line.fight().goal() == go::LifeGoal::connect ? Ending::safe : goal;
  root_ = line.depth();
  walled_off_ = 0;
  if (const std::optional<Proof> plain = at_a_glance(line[root_])) return plain;
  if (line.superko() && !line.is_fresh()) return std::nullopt;
  if (may_wall_off()) walled_off_ = line_.wall_off();
  std::optional<Proof> known = table_.find(line_.state(), goal_).proof;
  if (!known) known = pattern_for(line_.state());
  return known ? std::optional(as_asked(*known)) : std::nullopt;
}

/// Under superko, cells are walled off only at a fresh root or as the wall grows, so no earlier position can
/// recur. The winner need never play there, and then the loser's stones there stay for good: each such move
/// wipes the memory just as a pass does. That fails with suicide, and where two passes end the game.
bool Prover::may_wall_off() const { return !line_.superko() || (zones_ && plain_history_); }

/// The proof for the root as it was before any cells were counted as wall.
Proof Prover::as_asked(Proof proof) const {
  if (proof.zone != everywhere) proof.zone &= ~walled_off_;
  return proof;
}

std::optional<Proof> Prover::at_a_glance(const Step& step) const {
  const std::optional<Proof> end = ended(step);
  return end ? end : plain_to_see(step.state);
}

std::optional<Proof> Prover::dive(std::uint64_t most_expansions, Pulse& pulse) {
  frames_.clear();
  choices_.clear();
  const std::uint64_t first = expansions_;
  enter({no_limit, no_limit});
  for (;;) {
    const Standing now = standing();
    const Frame& frame = frames_.back();
    if (now.winning != nullptr || now.open.empty()) {
      const std::optional<Proof> found = outcome(now);
      if (!found) continue;
      const Proof proof = conclude(*found);
      if (frames_.size() == 1) return as_asked(proof);
      leave();
      settle(choices_[frames_.back().active], proof);
      continue;
    }
    // In a cycle, costs can feed on each other and grow with no work done. To make sure of progress, the
    // search does not leave a state until the table has gained an entry.
    const bool too_dear = now.costs[0] >= frame.limits[0] || now.costs[1] >= frame.limits[1];
    if (too_dear && table_.store(line_.state(), goal_, now.costs, expansions_ - frame.expansions_before))
      ++learnt_;
    if (too_dear && learnt_ != frame.learnt_before) {
      leave();
      choices_[frames_.back().active].costs = now.costs;
    } else if (expansions_ - first >= most_expansions || (crew_ != nullptr && crew_->stopping())) {
      retreat();
      return std::nullopt;
    } else if (!recall(choices_[now.open.best()])) {
      const std::uint64_t before = expansions_;
      descend(now);
      for (std::uint64_t done = before; done < expansions_; ++done) pulse.beat();
    }
  }
}

/// Goes back to the root, and leaves the costs along the way in the table for the next dive.
void Prover::retreat() {
  while (frames_.size() > 1) {
    const Costs costs = standing().costs;
    table_.store(line_.state(), goal_, costs, expansions_ - frames_.back().expansions_before);
    leave();
    choices_[frames_.back().active].costs = costs;
  }
}

/// Under superko, the side that loses if both pass may still gain by one, since it wipes the rule's memory.
/// That can help only if some refutation has used the memory, so the pass is added to the choices only then.
bool Prover::must_try_pass() {
  const auto is_pass = [](const Choice& choice) { return choice.step.is_pass() && !choice.is_short_cut; };
  const auto uses_memory = [&](const Choice& choice) {
    return choice.status != Status::covered && !choice.is_short_cut && choice.proof.relies_on < line_.depth();
  };
  if (!line_.superko() || line_.is_fresh() || std::ranges::any_of(top_choices(), is_pass)) return false;
  if (std::ranges::none_of(top_choices(), uses_memory)) return false;
  add_choice(line_.pass());
  look_up(choices_.back());
  guess_costs();
  return true;
}

std::optional<Proof> Prover::pattern_for(const FightState& state) const {
  std::optional<Proof> proof = zones_ ? patterns_.find(line_.fight(), state, goal_) : std::nullopt;
  if (!proof) return std::nullopt;
  // Cut-off cells are dropped from the zone later. The wall that cuts them off must stay in it.
  const Set wall = line_.fight().wall(state.stones).members;
  proof->zone |= line_.fight().spread(proof->zone & wall, wall).members;
  return proof;
}

/// Settles the choice if another thread has solved the state that it leaves, or the proof of another position
/// fits it.
bool Prover::recall(Choice& choice) {
  std::optional<Proof> proof = crew_ != nullptr ? table_.find(choice.step.state, goal_).proof : std::nullopt;
  if (!proof) proof = pattern_for(choice.step.state);
  if (!proof || line_.may_recur(choice.step, proof->winner, proof->zone)) return false;
  if (table_.store(choice.step.state, goal_, *proof, 1)) ++learnt_;
  settle(choice, *proof);
  return true;
}

std::span<Choice> Prover::top_choices() { return std::span(choices_).subspan(frames_.back().first_choice); }

void Prover::enter(Costs limits) {
  frames_.push_back({.first_choice = choices_.size(),
                     .limits = limits,
                     .squeeze = line_.state().mover == defender ? squeeze() : std::nullopt,
                     .learnt_before = learnt_,
                     .expansions_before = expansions_});
  ++expansions_;
  list_choices();
  look_up_choices();
}

std::optional<Squeeze> Prover::squeeze() const {
  const Fight& fight = line_.fight();
  const bool applies = zones_ && plain_history_ && !fight.is_chase() && fight.goal() != go::LifeGoal::connect;
  return applies && line_.state().ban == no_cell ? squeeze_in(fight, line_.state().stones) : std::nullopt;
}

void Prover::look_up_choices() {
  const Side mover = line_.state().mover;
  for (Choice& choice : top_choices()) {
    if (choice.status != Status::open) continue;
    look_up(choice);
    if (choice.status == Status::solved && choice.proof.winner == mover) return;
  }
  guess_costs();
}

void Prover::leave() {
  choices_.resize(frames_.back().first_choice);
  frames_.pop_back();
  assert(line_.depth() > root_);
  if (crew_ != nullptr) crew_->leave(hash_of(line_.state()));
  line_.pop();
}

void Prover::add_choice(const Step& step, bool touches_wall) {
  Choice& choice = choices_.emplace_back();
  choice.step = step;
  choice.changed = difference(line_.state().stones, step.state.stones);
  choice.revisits = line_.superko() && !step.is_pass() &&
                    (step.threat || !line_.is_novel(step) || line_.remembers_lost_target());
  if (touches_wall) choice.walled_off = line_.fight().wall_off(choice.step.state.stones);
  table_.prefetch(choice.step.state);
}

void Prover::list_choices() {
  const FightState& state = line_.state();
  const Fight& fight = line_.fight();
  if (std::optional<Squeeze>& squeeze = frames_.back().squeeze) {
    line_.for_each_play([&](const Step& step, Depth banned_by) {
      if (step.move == squeeze->last_point && banned_by == no_depth) add_choice(step);
    });
    if (!top_choices().empty()) return;
    squeeze.reset();
  }
  // A pass with no ban to lift cannot help the side that loses if the other passes back. In a squeeze it
  // stands for filling a liberty, and keeps that point out of the zone.
  const bool hurried = winner_of(Ending::passing, goal_) != state.mover && state.ban == no_cell;
  if (line_.passes_end() || !hurried) {
    add_choice(line_.pass());
  } else if (state.mover == attacker && squeeze()) {
    add_choice(line_.pass());
    choices_.back().is_short_cut = true;
  }
  const Set beside_wall = state.mover == attacker && may_wall_off() ? fight.wall(state.stones).around : 0;
  bool may_threaten = state.threats[state.mover] > 0;
  Set unplayed = fight.empty(state.stones) & fight.playable();
  const Set spare = line_.spare_twins();
  line_.for_each_play([&](const Step& step, Depth banned_by) {
    unplayed &= ~single(step.move);
    if ((spare & single(step.move)) != 0) return;
    add_choice(step, (beside_wall & single(step.move)) != 0);
    if (banned_by == no_depth) return;
    choices_.back().status = Status::banned;
    choices_.back().proof.relies_on = banned_by;
    if (std::exchange(may_threaten, false)) add_choice(line_.threaten(step));
  });
  frames_.back().suicides = unplayed;
}

std::optional<Proof> Prover::ended(const Step& step) const {
  if (const Set lost = line_.fight().lost_targets(step.state.stones); lost != 0)
    return outright(attacker, zones_ || line_.superko() ? lost : everywhere);
  if (step.state.passes < 2) return std::nullopt;
  if (safe_zone(line_.fight(), step.state.stones)) return outright(defender);
  return Proof{.winner = winner_of(Ending::passing, goal_), .ending = Ending::passing};
}

/// The result if the moves from `start` to `last` repeat for ever. The first repetition decides, since a side
/// that can win at all has a winning strategy that depends on the state alone.
Proof Prover::cycle_to(Depth start, const Step& last) const {
  // Under superko there is no endless play but by passes, and the target is alive unless it is captured.
  Ending ending = line_.superko() ? Ending::passing : Ending::endless;
  std::optional<Side> spender;
  for (Depth at = start; at <= line_.depth(); ++at) {
    const Step& step = at == line_.depth() ? last : line_[at + 1];
    const Side mover = line_[at].state.mover;
    if (step.threat) spender = mover;
    if (step.is_pass() && mover == defender) ending = Ending::passing;
  }
  Proof proof =
      spender ? outright(other(*spender)) : Proof{.winner = winner_of(ending, goal_), .ending = ending};
  proof.zone = everywhere;
  proof.relies_on = start;
  return proof;
}

void Prover::look_up(Choice& choice) {
  const Step& step = choice.step;
  if (const std::optional<Proof> end = ended(step)) return settle(choice, *end);
  const Table::Known known = table_.find(step.state, goal_);
  if (known.proof && !line_.may_recur(step, known.proof->winner, known.proof->zone)) {
    return settle(choice, *known.proof);
  }
  if (const Depth start = line_.repetition_of(step, root_); start != no_depth) {
    return settle(choice, cycle_to(start, step));
  }
  if (known.costs) {
    choice.costs = *known.costs;
  } else if (const std::optional<Proof> plain = plain_to_see(step.state)) {
    // A ladder is too slow to read twice.
    if (plain->size > 1) table_.store(step.state, goal_, *plain, 1);
    expansions_ += static_cast<std::uint64_t>(plain->size) / ladder_plays_per_expansion;
    settle(choice, *plain);
  } else {
    choice.unseen = true;
    choice.leaning = known.proof ? known.proof->winner : known.leaning;
  }
}

std::optional<Proof> Prover::plain_to_see(const FightState& state) const {
  const Fight& fight = line_.fight();
  const auto proof = [&](Side winner, Set zone) {
    return outright(winner, zones_ ? zone : (line_.superko() ? 0 : everywhere));
  };
  // Stones that are joined have done what was asked, even in atari.
  const bool connects = fight.goal() == go::LifeGoal::connect;
  if (const std::optional<Set> zone = connects ? safe_zone(fight, state.stones) : std::nullopt)
    return proof(defender, *zone);
  // A defender who can end the game by passing need not wait to be filled in.
  if (plain_history_ && !(state.passes > 0 && state.mover == defender)) {
    if (const std::optional<Set> zone = capture_zone(fight, state)) return proof(attacker, *zone);
    if (connects) {
      if (const std::optional<Set> zone = cut_zone(fight, state.stones)) return proof(attacker, *zone);
    } else if (!fight.is_chase()) {
      const EyeRoom room = eye_room(fight, state.stones, bans_of(line_));
      if (room.dead) return proof(attacker, zone_of(fight, state.stones, room));
    }
  }
  if (const std::optional<Ladder> ladder = ladder_from_rim(fight, state)) {
    Proof read = proof(ladder->moves.empty() ? defender : attacker, cells_of(fight, ladder->examined));
    read.size = static_cast<float>(2 + ladder->plays);
    return read;
  }
  if (const std::optional<Set> zone = safe_zone(fight, state.stones)) return proof(defender, *zone);
  return std::nullopt;
}

void Prover::guess_costs() {
  const FightState& state = line_.state();
  const auto needs_guess = [](const Choice& choice) {
    return choice.unseen && choice.status == Status::open;
  };
  if (std::ranges::none_of(top_choices(), needs_guess)) return;
  const Guesser::Guesses& guesses = guesser_.guess(state, goal_);
  // The killer heuristic: a move that has won in this state's siblings is likely to win here too.
  std::array<std::uint8_t, no_cell + 1> refuted{};
  const std::size_t end = frames_.back().first_choice;
  for (std::size_t at = frames_.size() > 1 ? frames_[frames_.size() - 2].first_choice : end; at < end; ++at) {
    if (choices_[at].status == Status::solved && choices_[at].proof.size > 1)
      ++refuted[choices_[at].proof.move];
  }
  for (Choice& choice : top_choices()) {
    if (!needs_guess(choice)) continue;
    choice.costs = guesses[choice.step.move];
    choice.costs[state.mover] /= 1 + sibling_weight * static_cast<float>(refuted[choice.step.move]);
    if (!choice.leaning) continue;
    choice.costs[*choice.leaning] /= lean;
    choice.costs[other(*choice.leaning)] *= lean;
  }
}

void Prover::settle(Choice& choice, const Proof& proof) {
  assert(choice.status == Status::open);
  choice.proof = proof;
  if (proof.zone != everywhere) choice.proof.zone = line_.fight().with_twins(proof.zone & ~choice.walled_off);
  const bool fails = proof.winner != line_.state().mover;
  choice.status = fails && choice.is_short_cut ? Status::dropped : Status::solved;
  if (!zones_ || !fails || choice.is_short_cut || !choice.wasted()) return;
  for (Choice& each : top_choices()) {
    if (each.status == Status::open && !each.revisits && (each.changed & choice.proof.zone) == 0)
      each.status = Status::covered;
  }
}

Prover::Standing Prover::standing() {
  const Side mover = line_.state().mover;
  Standing now;
  for (std::size_t at = frames_.back().first_choice; at < choices_.size(); ++at) {
    Choice& choice = choices_[at];
    if (choice.status == Status::solved && choice.proof.winner == mover) {
      now.winning = &choice;
      return now;
    }
    if (choice.status != Status::open) continue;
    const float surcharge = crew_ != nullptr ? crew_->surcharge(hash_of(choice.step.state)) : 1;
    now.open.consider(at, for_side(choice.costs, mover), surcharge);
  }
  now.costs = by_side(now.open.numbers(1, dearest), mover);
  return now;
}

void Prover::descend(const Standing& now) {
  Frame& frame = frames_.back();
  const Side mover = line_.state().mover;
  const ProofNumbers own = for_side(now.costs, mover);
  const float kept_until = own.win > own.loss ? lost_patience : patience;
  const Costs limits =
      by_side(now.open.limits_for_best(own, for_side(frame.limits, mover), kept_until), mover);
  frame.active = now.open.best();
  assert(choices_[frame.active].status == Status::open);
  line_.push(choices_[frame.active].step);
  if (crew_ != nullptr) crew_->enter(hash_of(line_.state()));
  enter(limits);
}

/// The proof of a state that has a winning choice, or no open one. None if more choices have been added.
std::optional<Proof> Prover::outcome(const Standing& now) {
  Frame& frame = frames_.back();
  const Choices choices{line_, top_choices(), frame.suicides};
  if (now.winning != nullptr) return choices.win_by(*now.winning);
  if (!frame.squeeze) return must_try_pass() ? std::nullopt : std::optional(choices.loss());
  if (const std::optional<Proof> squeezed = choices.loss_by(*frame.squeeze)) return squeezed;
  frame.squeeze.reset();
  choices_.resize(frame.first_choice);
  list_choices();
  look_up_choices();
  return std::nullopt;
}

/// Stores the proof of the current state, if it holds on every path.
Proof Prover::conclude(Proof proof) {
  const Frame& frame = frames_.back();
  // A proof that uses a ban or a cycle from before this state holds on this path alone, so it is not stored.
  // Under superko, the position before a pass counts as part of the state.
  const Depth own = line_.depth() - line_.state().passes;
  if (proof.relies_on < own) return proof;
  proof.relies_on = no_depth;
  if (!table_.store(line_.state(), goal_, proof, expansions_ - frame.expansions_before)) return proof;
  ++learnt_;
  if (zones_) patterns_.store(line_.fight(), line_.state(), proof);
  return proof;
}

}  // namespace sanko::life
