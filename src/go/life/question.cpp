#include "go/life/question.hpp"

#include <algorithm>
#include <array>

#include "go/life/rescue.hpp"

namespace sanko::life {
namespace {

using go::LifeCaveat;

constexpr std::uint64_t first_effort = 200;  ///< Expansions for the likeliest subject in the first round.
constexpr std::uint64_t quick_effort =
    5000;  ///< What any subject that might matter is given before a choice.
constexpr std::uint64_t small_effort = 50'000;  ///< The most for a stone or two.
constexpr std::uint64_t loose_effort = 40'000;  ///< The most for a loose group, once something else turns.
constexpr std::uint64_t patient_effort =
    800'000;  ///< The most for a larger stake, while the leader is a poor one.
constexpr std::uint64_t rescue_effort = 60'000;
constexpr std::size_t most_readings = 32;
constexpr std::size_t most_alternatives = 8;
constexpr double least_chance =
    0.03;  ///< The network can be wrong, so no subject is left unread on its word.

/// One subject, read with each side moving first.
class Reading {
 public:
  enum class Stage : std::uint8_t { open, turns, idle };

  Reading(const Scene& scene, Subject asked, const Terms& terms, const Clues& clues, const Meter& meter)
      : subject(std::move(asked)),
        analysis(std::make_unique<Analysis>(scene, terms, Rule{}, meter)),
        firsts_{clues.mover, opponent(clues.mover)},
        marked_(overlap(subject.stake, clues.marked)) {
    for (const Player first : firsts_) {
      const FightPath start = analysis->start(first);
      chances_[first != clues.mover] = analysis->judge().chance(start, favouring(start.state().mover));
    }
  }

  /// The fate turns only if each side, moving first and given every ko, succeeds. Most subjects fail that
  /// quickly.
  void read(std::uint64_t effort) {
    const std::size_t less_likely = chances_[1] < chances_[0] ? 1 : 0;
    for (const std::size_t at : {less_likely, 1 - less_likely}) {
      if (stage == Stage::open) within(effort, [&] { at == 0 ? read_move() : read_side(1); });
    }
    if (stage != Stage::open || !succeeds_[1] || !has_answer()) return;
    // Where both sides succeed, a ko may be the same ko whoever starts it.
    within(effort, [&] {
      const Side mover = analysis->fight().side(firsts_[0]);
      const std::optional<Trial> trial = best_trial(fates[0], mover);
      if (!trial) analysis->judge().find_status(analysis->start(firsts_[1]), fates[1]);
      const bool turns = trial ? analysis->judge().prove(analysis->start(firsts_[1]), *trial).winner != mover
                               : worth_of(fates[0]) != worth_of(fates[1]);
      stage = turns ? Stage::turns : Stage::idle;
      lost_anyway = true;
    });
  }

  /// Whether the side to move is known to succeed, and how well. A pass may yet do as well.
  bool has_answer() const { return succeeds_[0] && fates[0].status != go::LifeStatus::unknown; }

  /// Whether the targets are a group that dies, whoever moves.
  bool is_dead() const { return stage == Stage::idle && lost_anyway && !succeeds_[is_defended() ? 0 : 1]; }

  bool find_fates(std::uint64_t effort) {
    return within(effort, [&] {
      for (const std::size_t at : {0, 1})
        analysis->judge().find_status(analysis->start(firsts_[at]), fates[at]);
    });
  }

  /// Whether one of these first moves does better than a pass. It must turn.
  bool explains(const Points& answers) {
    const FightPath start = analysis->start(firsts_[0]);
    return find_fates(test_effort()) && std::ranges::any_of(answers, [&](go::Point point) {
             const std::optional<Cell> cell = analysis->fight().cell(point);
             const std::optional<Step> step = cell ? step_to(start, *cell) : std::nullopt;
             go::Fate fate;
             return step &&
                    within(test_effort(),
                           [&] { analysis->judge().find_status(after(start, *step), fate); }) &&
                    (start.state().mover == defender ? worth_of(fate) > worth_of(fates[1])
                                                     : worth_of(fate) < worth_of(fates[1]));
           });
  }

  /// The best first moves, as far as a fair effort finds them. It must turn.
  std::vector<std::optional<go::Point>> best_moves() {
    go::LifeResult result{.first = firsts_[0], .fate = fates[0]};
    result.fate.seki = false;
    within(test_effort(), [&] { analysis->find_moves(result); });
    return result.moves;
  }

  /// The stones at stake. A mark counts for much.
  double weight() const { return static_cast<double>(subject.stake.size()) * (marked_ ? 4 : 1); }

  /// The weight, by the chance that it turns.
  double promise() const { return weight() * std::max<double>(chances_[0] * chances_[1], least_chance); }

  /// A group with wide gaps all round, or few stones for its space, is seldom what a problem is about.
  bool is_loose() const {
    const std::size_t gaps = subject.enclosure.gaps.size();
    const std::size_t empty = count(analysis->fight().empty(analysis->fight().start()));
    return subject.kind == Subject::Kind::group &&
           (gaps >= 5 || (gaps >= 3 && empty > 4 * subject.stake.size()));
  }

  bool is_marked() const { return marked_; }
  bool is_defended() const { return analysis->fight().side(firsts_[0]) == defender; }
  std::uint64_t spent() const { return analysis->judge().search().expansions(); }

  Subject subject;
  std::unique_ptr<Analysis> analysis;
  Stage stage = Stage::open;
  bool rescue_tried = false;
  bool lost_anyway = false;       ///< Once it is read: the targets are not simply safe, whoever moves.
  std::array<go::Fate, 2> fates;  ///< With the side to move first, and with the other.

 private:
  std::uint64_t test_effort() const { return quick_effort + spent(); }

  /// Whether the side succeeds if it moves first, and is given every ko.
  void read_side(std::size_t at) {
    if (succeeds_[at]) return;
    const FightPath start = analysis->start(firsts_[at]);
    const Side mover = start.state().mover;
    succeeds_[at] = analysis->judge().prove(start, favouring(mover)).winner == mover;
    chances_[at] = 1;
    if (succeeds_[at]) return;
    stage = Stage::idle;
    lost_anyway = mover == defender;
  }

  /// The status with the side to move first. Where that side seems to succeed, it settles read_side too.
  void read_move() {
    if (chances_[0] < 0.5) read_side(0);
    if (stage != Stage::open) return;
    analysis->judge().find_status(analysis->start(firsts_[0]), fates[0]);
    read_side(0);
  }

  /// Returns whether the work was finished.
  bool within(std::uint64_t effort, const auto& work) {
    analysis->judge().search().allow(effort);
    try {
      work();
      return true;
    } catch (const EffortSpent&) {
      return false;
    }
  }

  std::array<Player, 2> firsts_;
  bool marked_;
  std::array<float, 2> chances_{};
  std::array<bool, 2> succeeds_{};
};

class Inquiry {
 public:
  Inquiry(const Clues& clues, const Meter& meter) : clues_(clues), meter_(meter) {}

  void add(const Scene& scene, const std::vector<Subject>& subjects) {
    for (const Subject& subject : subjects) {
      if (readings_.size() == most_readings) break;
      meter_.require_time();
      const std::optional<Terms> terms = terms_of(scene.board(), subject, 0);
      if (terms && fits_in_cells(scene.board(), *terms))
        readings_.emplace_back(scene, subject, *terms, clues_, meter_);
    }
    std::ranges::stable_sort(readings_, std::greater(), &Reading::weight);
  }

  bool empty() const { return readings_.empty(); }

  /// Reads on until the choice is clear. Throws BudgetError.
  void read(const std::function<void(const Subject&)>& announce) {
    for (std::uint64_t effort = first_effort;; effort *= 2) {
      std::vector<Reading*> due;
      double most = 0;
      for (Reading& reading : readings_) {
        if (!is_due(reading, effort)) continue;
        due.push_back(&reading);
        most = std::max(most, promise_of(reading));
      }
      if (due.empty()) return;
      if (effort > quick_effort) announce(likeliest().subject);
      for (Reading* reading : due) {
        meter_.require_time();
        const double share = promise_of(*reading) / most;
        if (is_due(*reading, effort))
          reading->read(1 + static_cast<std::uint64_t>(static_cast<double>(effort) * share));
      }
    }
  }

  /// Returns whether to read on, since what turns makes a poor problem. That happens once.
  bool raise_standards() {
    Reading* const best = leader();
    return best != nullptr && clues_.posed && is_thin(*best) && !std::exchange(dissatisfied_, true);
  }

  /// A problem is seldom about anything else while a larger group is dead whoever moves. Looks beyond the
  /// regions of such groups for a way to live, and returns whether one is to be read again. Throws
  /// BudgetError.
  bool rescue_groups(const Scene& scene) {
    Reading* const best = leader();
    for (Reading& reading : readings_) {
      const bool matters = reading.weight() > (best != nullptr ? 1.5 * best->weight() : 2);
      if (!matters || !reading.is_dead() || std::exchange(reading.rescue_tried, true)) continue;
      const Kill kill{.first = reading.analysis->fight().player(defender), .trial = favouring(defender)};
      // With nothing else to ask about, the side to move must have some way to live.
      const bool is_last_hope = clues_.posed && reading.is_defended() && (best == nullptr || is_thin(*best));
      Rescue found;
      try_to_rescue(scene, reading.subject, kill, {rescue_effort, is_last_hope ? patient_effort : 0}, meter_,
                    found);
      if (!found.subject) continue;
      const Terms terms = terms_of(scene.board(), *found.subject, 0).value();
      reading = Reading(scene, *found.subject, terms, clues_, meter_);
      return true;
    }
    return false;
  }

  /// When the budget has run out: whether this is the largest stake that may turn, and the side to move is
  /// known to succeed with it. Little is then in doubt about the question.
  bool is_clear_enough(const Reading& chosen) const {
    const auto is_rival = [&](const Reading& other) {
      return other.stage != Reading::Stage::idle && !overlap(other.subject.stake, chosen.subject.stake) &&
             other.promise() * 4 >= chosen.weight() * 3;
    };
    return chosen.stage != Reading::Stage::idle && chosen.has_answer() &&
           chosen.promise() > 0.85 * chosen.weight() && chosen.subject.kind != Subject::Kind::chase &&
           chosen.weight() >= 4 && std::ranges::none_of(readings_, is_rival);
  }

  /// The subject that turns, unless a larger one is unsettled; or else the largest group.
  Reading& likeliest() {
    Reading* const best = leader();
    Reading* open = nullptr;
    for (Reading& reading : readings_) {
      const bool counts = reading.stage == Reading::Stage::open && whole_of(reading) == nullptr &&
                          (best == nullptr || threatens(reading, *best));
      if (counts && (open == nullptr || reading.promise() > open->promise())) open = &reading;
    }
    const auto group = std::ranges::find_if(
        readings_, [](const Reading& reading) { return reading.subject.kind != Subject::Kind::chase; });
    // A stone or two that turn inside a settled group are not what was asked about it.
    const bool group_matters_more =
        group != readings_.end() &&
        (open != nullptr ? is_small(*open) : best == nullptr || is_small(*best)) && !is_small(*group) &&
        group->stage == Reading::Stage::idle;
    if (group_matters_more && (best == nullptr || best->weight() == 1)) return *group;
    return open != nullptr ? *open : (best != nullptr ? *best : readings_[0]);
  }

  /// For a check: the largest subject that the author's move decides.
  Reading* explained() {
    for (Reading& reading : readings_) {
      if (reading.stage == Reading::Stage::turns && reading.weight() > 1 && reading.explains(clues_.answers))
        return &reading;
    }
    return nullptr;
  }

  std::vector<LifeCaveat> doubts_about(Reading& chosen) {
    std::vector<LifeCaveat> doubts;
    const auto targets_of = [](const Reading& reading) {
      return std::vector(reading.subject.targets.begin(), reading.subject.targets.end());
    };
    if (chosen.stage == Reading::Stage::idle) return {{LifeCaveat::Kind::nothing_turns}};
    if (chosen.stage == Reading::Stage::open) return {{LifeCaveat::Kind::unsettled}};
    if (chosen.is_marked()) return doubts;
    if (is_thin(chosen)) return {{LifeCaveat::Kind::small_stake}};
    const std::vector<std::optional<go::Point>> moves = chosen.best_moves();
    for (Reading& other : readings_) {
      if (other.stage != Reading::Stage::turns || overlap(other.subject.stake, chosen.subject.stake) ||
          other.weight() * 4 < chosen.weight() * 3)
        continue;
      const std::vector<std::optional<go::Point>> theirs = other.best_moves();
      if (std::ranges::find_first_of(moves, theirs) == moves.end())
        return {{LifeCaveat::Kind::rival, targets_of(other)}};
    }
    return doubts;
  }

  std::vector<go::LifeSetting::Alternative> alternatives_to(const Reading& chosen, bool may_search) {
    std::vector<go::LifeSetting::Alternative> alternatives;
    Points listed = chosen.subject.stake;
    for (Reading& reading : readings_) {
      const bool is_group = reading.subject.kind != Subject::Kind::chase && !is_small(reading);
      if (alternatives.size() == most_alternatives || overlap(reading.subject.targets, listed)) continue;
      const bool turns = reading.stage == Reading::Stage::turns;
      const bool settled = (turns || (reading.stage == Reading::Stage::idle && is_group)) &&
                           reading.find_fates(may_search ? (turns ? quick_effort : first_effort) : 0);
      if (!settled) continue;
      const Terms& terms = reading.analysis->terms();
      merge(listed, terms.targets);
      alternatives.push_back({reading.analysis->fight().player(defender),
                              {terms.targets.begin(), terms.targets.end()},
                              terms.safe_liberties,
                              clues_.mover,
                              reading.fates[0],
                              reading.fates[1]});
    }
    return alternatives;
  }

 private:
  static bool is_small(const Reading& reading) { return reading.weight() <= 2; }

  /// For "does any of this group live?", the reading of its main chain. Otherwise none.
  const Reading* whole_of(const Reading& part) const {
    if (part.subject.goal != go::LifeGoal::any) return nullptr;
    const auto found = std::ranges::find_if(readings_, [&](const Reading& each) {
      return each.subject.goal == go::LifeGoal::all && each.subject.kind == part.subject.kind &&
             each.subject.stake == part.subject.stake;
    });
    return found == readings_.end() || found->stage == Reading::Stage::idle ? nullptr : &*found;
  }

  /// The largest that turns. A few stones are better read as a chase, whose captures assume no fence; and a
  /// group may live outright by giving up its main chain.
  Reading* leader() {
    Reading* best = nullptr;
    for (Reading& reading : readings_) {
      if (reading.stage != Reading::Stage::turns) continue;
      const bool refines = best != nullptr &&
                           (whole_of(reading) == best
                                ? best->is_defended() && worth_of(reading.fates[0]) > worth_of(best->fates[0])
                                : reading.subject.kind == Subject::Kind::chase &&
                                      reading.subject.stake == best->subject.stake && is_slight(*best));
      if (best == nullptr || refines) best = &reading;
    }
    return best;
  }

  static bool is_slight(const Reading& reading) {
    return reading.weight() <= 3 && !reading.subject.enclosure.gaps.empty();
  }

  /// Whether a subject that turns makes too poor a problem. One has a single answer, or a few, and more than
  /// a stone at stake.
  bool is_thin(Reading& reading) const {
    if (reading.is_marked()) return false;
    if (reading.weight() == 1) return true;
    const bool chase = reading.subject.kind == Subject::Kind::chase;
    const bool runs_away = chase && reading.is_defended();
    const std::size_t most_answers =
        runs_away || (chase && reading.weight() < 4) ? 2 : (reading.weight() < 5 ? 3 : 7);
    if ((chase || reading.weight() < 7) && reading.best_moves().size() > most_answers) return true;
    const bool walled_in = !chase && reading.subject.enclosure.gaps.empty();
    return reading.weight() < 7 && !walled_in && clues_.posed && leaves_stones_unexplained(reading);
  }

  /// A composer draws only the stones that matter. Whether many are far from this fight.
  static bool leaves_stones_unexplained(const Reading& reading) {
    const go::Board& board = reading.analysis->fight().layout().board();
    Points near = reading.subject.stake;
    merge(near, reading.subject.enclosure.inside);
    for (int step = 0; step < 4; ++step) merge(near, border_of(near, board.size()));
    const std::vector<go::Point> points = go::all_points(board.size());
    const Points all(points.begin(), points.end());
    const std::size_t stones = all.size() - empty_points(board, all);
    return 5 * (near.size() - empty_points(board, near)) < 3 * stones;
  }

  /// Whether an open subject is likely enough to be the real question that the leader cannot be taken yet.
  bool threatens(const Reading& open, const Reading& leader) const {
    const auto spent = static_cast<double>(open.spent());
    // Stones that run for their liberties inside a group may still need its eyes.
    const bool needs_eyes = leader.subject.kind == Subject::Kind::chase && leader.is_defended() &&
                            open.subject.kind == Subject::Kind::group &&
                            overlap(open.subject.stake, leader.subject.stake);
    const std::uint64_t patience = dissatisfied_ ? patient_effort : (needs_eyes ? 3 * loose_effort : 0);
    if (open.spent() < patience && open.weight() >= leader.weight() && open.promise() > 0.2 * leader.weight())
      return true;
    const double limit = loose_effort * std::max(open.promise() / leader.weight(), 1.0);
    if (open.is_loose() && leader.weight() > 1 && spent > limit) return false;
    return open.weight() > 1.5 * leader.weight() && open.promise() > 0.4 * leader.weight();
  }

  double promise_of(const Reading& reading) const {
    const Reading* const whole = whole_of(reading);
    const double promise =
        whole != nullptr ? std::min(reading.promise(), whole->promise()) / 8 : reading.promise();
    return promise / (reading.is_loose() ? 4 : 1);
  }

  bool is_due(Reading& reading, std::uint64_t effort) {
    if (reading.stage != Reading::Stage::open) return false;
    // Stones that are safe in their enclosure need be asked about in no other way.
    const auto shows_safe = [&](const Reading& each) {
      return each.stage == Reading::Stage::idle && !each.lost_anyway &&
             each.subject.kind == Subject::Kind::group &&
             std::ranges::includes(reading.subject.targets, each.subject.targets);
    };
    if (std::ranges::any_of(readings_, shows_safe)) {
      reading.stage = Reading::Stage::idle;
      return false;
    }
    const Reading* const best = leader();
    if (best == nullptr) return !is_small(reading) || effort <= small_effort;
    if (whole_of(reading) == best)
      return best->is_defended() && best->fates[0].status != go::LifeStatus::alive &&
             reading.spent() < quick_effort + best->spent();
    if (whole_of(reading) != nullptr && reading.is_loose()) return false;
    if (threatens(reading, *best)) return true;
    // An answer that is being checked may be about any of them.
    return effort <= quick_effort && (reading.weight() * 4 >= best->weight() * 3 || !clues_.answers.empty());
  }

  const Clues& clues_;
  const Meter& meter_;
  std::vector<Reading> readings_;
  bool dissatisfied_ = false;  ///< The leader makes a poor problem.
};

}  // namespace

FoundQuestion find_question(const Scene& scene, std::vector<Subject> subjects, const Clues& clues,
                            const Meter& meter, const std::function<void(const Subject&)>& announce) {
  FoundQuestion found{subjects[0]};
  const auto is_rival = [&](const Subject& other) {
    return other.stake.size() * 2 > found.subject.stake.size() && !overlap(other.stake, found.subject.stake);
  };
  if (!clues.posed && clues.marked.empty() && found.subject.kind != Subject::Kind::chase &&
      std::ranges::none_of(subjects, is_rival))
    return found;
  Inquiry inquiry(clues, meter);
  Reading* chosen = nullptr;
  try {
    inquiry.add(scene, subjects);
    if (inquiry.empty()) return found;
    do inquiry.read(announce);
    while (inquiry.rescue_groups(scene) || inquiry.raise_standards());
    chosen = inquiry.explained();
    if (chosen == nullptr) {
      chosen = &inquiry.likeliest();
      found.doubts = inquiry.doubts_about(*chosen);
    }
    if (!clues.posed && chosen->stage == Reading::Stage::idle && chosen->subject.kind != Subject::Kind::chase)
      found.doubts.clear();
    found.alternatives = inquiry.alternatives_to(*chosen, true);
  } catch (const BudgetError& error) {
    found.spent = error;
    if (inquiry.empty()) return found;
    chosen = &inquiry.likeliest();
    found.doubts.clear();
    if (!inquiry.is_clear_enough(*chosen)) found.doubts = {{LifeCaveat::Kind::unsettled}};
    found.alternatives = inquiry.alternatives_to(*chosen, false);
  }
  found.turns = chosen->stage == Reading::Stage::turns;
  found.subject = chosen->subject;
  found.analysis = std::move(chosen->analysis);
  return found;
}

}  // namespace sanko::life
