#include "go/life/verdict.hpp"

#include <algorithm>

#include "go/life/basis.hpp"
#include "go/life/rescue.hpp"

namespace sanko::life {
namespace {

using go::LifeCaveat;
using go::LifeResult;

constexpr unsigned widest = 2;
constexpr unsigned most_rescues = 3;

/// A test or a wider region may take this many expansions, and twice as many more as the answer took.
/// Counting expansions, not seconds, makes the basis the same on every machine.
constexpr std::uint64_t least_test_effort = 20'000;
constexpr std::uint64_t hopeful_effort = 300'000;
constexpr std::uint64_t longest_rescue = 6'000'000;

/// Solves a subject at one width.
class Attempt {
 public:
  Attempt(const Scene& scene, Verdict& verdict, const Meter& meter)
      : scene_(scene), verdict_(verdict), meter_(meter), zones_(verdict.results.size()) {}

  /// Throws EffortSpent and BudgetError.
  void find_statuses() {
    FightSearch& search = verdict_.analysis->judge().search();
    const std::size_t results = verdict_.results.size();
    // One hard status must not use up the time of the other. The table keeps its work for a second try.
    bool first_is_done = false;
    if (results > 1 && scene_.options.budget.time) {
      search.use_meter(meter_.share(2));
      try {
        take_step(&Analysis::find_status, 0);
        first_is_done = true;
      } catch (const BudgetError&) {
        first_is_done = false;
      }
    }
    search.use_meter(meter_);
    for (std::size_t at = results; at-- > (first_is_done ? 1 : 0);) take_step(&Analysis::find_status, at);
  }

  /// Throws EffortSpent and BudgetError.
  void find_moves() {
    for (std::size_t at = 0; at < verdict_.results.size() && !scene_.options.status_only; ++at)
      take_step(&Analysis::find_moves, at);
  }

  /// Refuting every wrong move can cost many times what the status did. If it does, the status is tested
  /// first, and the moves are not finished for one that fails. Throws BudgetError.
  void find_moves_unless_doubtful() {
    FightSearch& search = verdict_.analysis->judge().search();
    try {
      search.allow(verdict_.subject.kind == Subject::Kind::fixed ? UINT64_MAX : test_effort());
      find_moves();
    } catch (const EffortSpent&) {
      weigh();
      if (verdict_.is_doubtful() || verdict_.spent) return;
      search.allow(UINT64_MAX);
      find_moves();
    }
  }

  /// If a kill failed in broad surroundings, the subject with the points that the defender used.
  std::optional<Subject> rescue() const {
    for (const std::optional<Rescue>& tried : rescues_) {
      if (tried && tried->subject) return tried->subject;
    }
    return std::nullopt;
  }

  /// Gives each result its basis, afresh. Returns whether the tests agreed in everything.
  bool weigh() {
    bool agreed = true;
    for (std::size_t at = 0; at < verdict_.results.size(); ++at) {
      LifeResult& result = verdict_.results[at];
      if (result.fate.without_threats == go::LifeStatus::unknown) continue;
      const std::size_t moves = result.moves.size();
      weigh(result, zones_[at]);
      agreed &= result.doubts.empty() && result.moves.size() == moves;
    }
    return agreed;
  }

  std::uint64_t test_effort() const {
    return least_test_effort + 2 * verdict_.analysis->judge().search().expansions();
  }

 private:
  void take_step(void (Analysis::*step)(LifeResult&), std::size_t at) {
    Analysis& analysis = *verdict_.analysis;
    analysis.judge().take_zones();
    // A step that is cut short leaves a part of the result, whose zones are not known.
    const std::array<Set, 2> earlier = std::exchange(zones_[at], {everywhere, everywhere});
    (analysis.*step)(verdict_.results[at]);
    const std::array<Set, 2> zones = analysis.judge().take_zones();
    zones_[at] = {earlier[attacker] | zones[attacker], earlier[defender] | zones[defender]};
  }

  void weigh(LifeResult& result, const std::array<Set, 2>& zones) {
    result.assumptions.clear();
    result.doubts.clear();
    const auto assumptions = assumptions_of(*verdict_.analysis, result, zones);
    const bool given = verdict_.subject.kind == Subject::Kind::fixed;
    for (const Side side : {attacker, defender}) {
      for (const LifeCaveat& caveat : assumptions[side]) {
        add_caveat(result.assumptions, caveat);
        if (given && !scene_.options.closed && side == defender &&
            caveat.kind == LifeCaveat::Kind::safe_at_rim)
          add_caveat(result.doubts, {LifeCaveat::Kind::leaks, caveat.points});
      }
    }
    const bool testable = !scene_.options.closed && result.fate.status != go::LifeStatus::unknown;
    // Life inside a fence may be proved, and yet the need for a move be only the fence's doing.
    const bool needs_move = !result.moves.empty() && result.moves[0] &&
                            verdict_.subject.kind == Subject::Kind::group &&
                            verdict_.analysis->fight().side(result.first) == defender;
    for (const Side side : {attacker, defender}) {
      const bool claims = best_trial(result.fate, side) && !assumptions[side].empty();
      if (testable && result.doubts.empty() && (claims || (side == attacker && needs_move)))
        test(result, side);
    }
    if (testable && !assumptions[attacker].empty()) try_rescue(result);
    result.basis = !result.doubts.empty()
                       ? go::LifeBasis::doubtful
                       : (result.assumptions.empty() ? go::LifeBasis::proved : go::LifeBasis::assumed);
  }

  /// A move is needed, and several will do. That is rare in a problem, and common where the rim of the region
  /// does the work. So such an answer is tested harder.
  bool has_many_answers(const LifeResult& result) const {
    return scene_.options.first && verdict_.subject.kind != Subject::Kind::fixed && result.moves.size() > 1 &&
           result.moves[0];
  }

  void test(LifeResult& result, Side side) {
    const std::optional<Terms> terms = terms_against(scene_.board(), verdict_.subject, verdict_.width, side);
    if (terms == verdict_.analysis->terms()) return;
    try {
      std::unique_ptr<Analysis>& tester = testers_[side];
      // With the budget spent, an earlier test may still be in its table.
      if (!terms || (verdict_.spent && !tester)) return note_untested(result);
      if (!tester) tester = std::make_unique<Analysis>(scene_, *terms, result.rule, meter_);
      tester->judge().search().allow(test_effort() * (has_many_answers(result) ? 8 : 1));
      // Within a region that the user gave, every move that wins is a best move. One that fails the test
      // casts doubt.
      const bool given = verdict_.subject.kind == Subject::Kind::fixed;
      LifeResult copy = result;
      const bool changes =
          !stands_test(*tester, side, given ? copy : result) || (given && copy.moves != result.moves);
      if (changes) add_caveat(result.doubts, {LifeCaveat::Kind::changes, {}});
    } catch (const EffortSpent&) {
      note_untested(result);
    } catch (const BudgetError& error) {
      verdict_.spent = error;
      note_untested(result);
    }
  }

  /// Each result gets one try.
  void try_rescue(LifeResult& result) {
    const std::optional<Trial> trial = best_trial(result.fate, attacker);
    if (!trial) return;
    // A defender who is to move is expected to live, and has no list of best moves to spend time on.
    const bool defends = verdict_.analysis->fight().side(result.first) == defender;
    const bool expects_life = defends && scene_.options.first && !scene_.options.status_only &&
                              result.fate.status == go::LifeStatus::dead &&
                              verdict_.subject.kind == Subject::Kind::group;
    std::optional<Rescue>& tried = rescues_[index_of(result.first)];
    if (!tried && !rescue() && !verdict_.spent) {
      const bool is_suspect = expects_life || (!defends && has_many_answers(result));
      const RescueEffort effort{test_effort() / 2 + (is_suspect ? hopeful_effort : 0),
                                expects_life ? longest_rescue : 0};
      try {
        try_to_rescue(scene_, verdict_.subject, {result.rule, result.first, *trial, verdict_.width}, effort,
                      meter_, tried.emplace());
      } catch (const BudgetError& error) {
        verdict_.spent = error;
      }
    }
    if (tried && tried->subject) {
      add_caveat(result.doubts, {LifeCaveat::Kind::changes, {}});
    } else if (expects_life && result.doubts.empty() && !(tried && tried->confirmed)) {
      add_caveat(result.doubts, {LifeCaveat::Kind::may_break_out, {}});
    }
  }

  /// With no test to clear it, a wall in atari speaks against the answer, and so do three ways to succeed.
  void note_untested(LifeResult& result) const {
    if (result.assumptions.empty()) return;
    for (const LifeCaveat& caveat : result.assumptions) {
      for (const go::Point point : caveat.points) {
        const bool is_wall = caveat.kind == LifeCaveat::Kind::uncapturable;
        if (is_wall && liberties_of(scene_.board(), block_at(scene_.board(), point)).size() == 1)
          add_caveat(result.doubts, {LifeCaveat::Kind::weak_wall, {point}});
      }
    }
    if (has_many_answers(result) && result.moves.size() > 2)
      add_caveat(result.doubts, {LifeCaveat::Kind::many_answers, {}});
    add_caveat(result.assumptions, {LifeCaveat::Kind::untested, {}});
  }

  const Scene& scene_;
  Verdict& verdict_;
  const Meter& meter_;
  std::vector<std::array<Set, 2>> zones_;
  std::array<std::unique_ptr<Analysis>, 2> testers_;
  std::array<std::optional<Rescue>, 2> rescues_;  ///< By first player.
};

Verdict blank_verdict(const Scene& scene, const Subject& subject, const Request& request, unsigned width) {
  Verdict verdict{subject, width};
  for (const Player first : request.firsts) {
    verdict.results.push_back({.rule = request.rule, .first = first});
    if (scene.options.threats) verdict.results.back().with_threats = go::LifeStatus::unknown;
  }
  return verdict;
}

}  // namespace

bool Verdict::is_doubtful() const {
  return std::ranges::any_of(results, [](const LifeResult& result) { return !result.doubts.empty(); });
}

Verdict reach_verdict(const Scene& scene, Subject subject, const Request& request, const Meter& meter,
                      std::unique_ptr<Analysis> head_start) {
  std::optional<Verdict> best;
  std::uint64_t effort = UINT64_MAX;
  unsigned rescues = request.width ? most_rescues : 0;
  for (unsigned width = request.width.value_or(0); width <= request.width.value_or(widest);) {
    const std::optional<Terms> terms = terms_of(scene.board(), subject, width);
    if (!terms) break;
    Verdict verdict = blank_verdict(scene, subject, request, width);
    Attempt attempt(scene, verdict, meter);
    const bool needed = !best || best->is_doubtful();
    try {
      verdict.analysis =
          head_start ? std::move(head_start) : std::make_unique<Analysis>(scene, *terms, request.rule, meter);
      verdict.analysis->judge().search().allow(effort);
      attempt.find_statuses();
      needed ? attempt.find_moves_unless_doubtful() : attempt.find_moves();
    } catch (const EffortSpent&) {
      break;
    } catch (const BudgetError& error) {
      verdict.spent = error;
      const auto is_unknown = [](const LifeResult& each) {
        return each.fate.status == go::LifeStatus::unknown;
      };
      if (best) best->spent = error;
      if (best && (!needed || std::ranges::any_of(verdict.results, is_unknown))) break;
      if (!verdict.analysis) return verdict;
    }
    const bool agreed = attempt.weigh();
    if (effort == UINT64_MAX) effort = 4 * attempt.test_effort();
    if (attempt.rescue() && rescues++ < most_rescues) {
      // The answer is known to be wrong, so the next is worth any effort.
      subject = *attempt.rescue();
      effort = UINT64_MAX;
    } else {
      ++width;
    }
    // A narrower answer that only lost some moves is better than a wider one that is in doubt.
    const std::optional<BudgetError> spent = verdict.spent;
    if (needed || !verdict.is_doubtful()) best = std::move(verdict);
    best->spent = spent;
    if (agreed || spent) break;
  }
  return std::move(best).value();
}

void add_lines(Verdict& verdict) {
  if (verdict.spent) return;
  verdict.analysis->judge().search().allow(UINT64_MAX);
  try {
    for (const auto step : {&Analysis::find_line, &Analysis::find_variations}) {
      for (LifeResult& result : verdict.results) (*verdict.analysis.*step)(result);
    }
  } catch (const BudgetError& error) {
    verdict.spent = error;
  }
}

}  // namespace sanko::life
