#include "go/life/setting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/repetition.hpp"

#include "go/life/fight_path.hpp"
#include "go/solve/scope.hpp"
#include "sanko/error.hpp"

namespace sanko::life {
namespace {

using go::Point;
using go::Stone;
using Source = go::LifeSetting::Source;

void require_usable(const go::LifeOptions& options) {
  for (const Rule rule : options.rules) {
    const bool superko =
        HistoryRule::covers(rule.kind) && HistoryRule(validated(rule)).most_occurrences() == 1;
    if (superko || rule.kind == RuleKind::simple) continue;
    throw InputError(fmt::format(
        "life and death has no meaning under {}: pass --rule simple, positional, situational or natural",
        to_string(rule)));
  }
  if (options.goal == go::LifeGoal::connect &&
      Points(options.targets.begin(), options.targets.end()).size() != 2)
    throw InputError("--connect needs two stones, such as --connect C3,F3");
  if (options.threats && std::ranges::max(*options.threats) > go::most_life_threats) {
    throw InputError(fmt::format("--threats: a side may have {} at most", go::most_life_threats));
  }
}

std::optional<Point> last_move_of(const go::History& history) {
  return history.moves() == 0 ? std::nullopt : history.played(history.moves()).move.point;
}

void require_targets(const go::Board& board, const Points& targets, Source source) {
  const auto name = [&](Point point) { return go::point_name(point, board.size()); };
  const Point first = *targets.begin();
  for (const Point target : targets) {
    if (board.at(target) == Stone::none) {
      const std::vector<Subject> guesses = subjects_on(board, {});
      throw InputError(fmt::format("there is no stone at {}: pass --target with a stone of the group{}",
                                   name(target),
                                   guesses.empty() ? "" : ", such as " + name(*guesses[0].targets.begin())));
    }
    if (board.at(target) != board.at(first)) {
      throw InputError(fmt::format("the {} {} and {} differ in colour: pass --target with stones of one side",
                                   source == Source::marked ? "marked stones" : "targets", name(first),
                                   name(target)));
    }
  }
}

void require_small_enough(const go::Board& board, const Subject& subject, const go::LifeOptions& options) {
  const std::size_t empty = empty_points(board, subject.enclosure.inside);
  if (subject.kind != Subject::Kind::fixed || empty <= most_empty_points ||
      (options.budget.time && empty <= no_cell))
    return;
  throw InputError(
      fmt::format("the region is too large: it has {} empty points, and about 30 can be solved. Pass a "
                  "smaller --region, such as A1:G4{}",
                  empty, empty > no_cell ? "" : ", or --time to try all the same"));
}

std::vector<Subject> named_subjects(const go::Board& board, const Points& targets,
                                    const go::LifeOptions& options) {
  std::vector<Subject> subjects = subjects_for(board, targets, options);
  if (!subjects.empty()) return subjects;
  const std::string_view fault = options.goal == go::LifeGoal::connect
                                     ? "is too far from the other to be joined by force"
                                     : "is in the open, with too many liberties to be chased";
  throw InputError(fmt::format("the group at {} {}: pass --region with the points in play, such as A1:G4",
                               go::point_name(*targets.begin(), board.size()), fault));
}

/// In a game, the fights beside the last move are the ones meant, if there are any.
std::vector<Subject> candidate_subjects(const go::History& record, const go::LifeOptions& options) {
  std::vector<Subject> subjects = subjects_on(record.board(), options);
  std::erase_if(subjects, [&](const Subject& subject) {
    return subject.kind == Subject::Kind::group && !terms_of(record.board(), subject, 0);
  });
  if (const std::optional<Point> last = last_move_of(record)) {
    Points near = border_of({*last}, record.board().size());
    merge(near, border_of(near, record.board().size()));
    const auto is_far = [&](const Subject& subject) {
      return !overlap(near, subject.stake) && !overlap(near, subject.enclosure.inside);
    };
    if (!std::ranges::all_of(subjects, is_far)) std::erase_if(subjects, is_far);
  }
  if (!subjects.empty()) return subjects;
  throw InputError(
      "no group here is enclosed or short of liberties: pass --target with a stone of the group, and "
      "--region with the points in play, such as A1:G4");
}

/// A region given by hand may not mean what its author thinks.
void warn_of_leaks(go::LifeSetting& setting, const Points& targets, const Points& region) {
  const go::Board& board = setting.board;
  const auto name = [&](Point point) { return go::point_name(point, board.size()); };
  for (const Stone stone : {Stone::black, Stone::white}) {
    for (const Points& chain : blocks_of(board, stone)) {
      const bool mortal = std::ranges::includes(region, liberties_of(board, chain));
      if (overlap(chain, targets) && !mortal && setting.goal != go::LifeGoal::connect) {
        setting.warnings.push_back(
            fmt::format("the target at {} has a liberty outside the region, so it cannot be captured",
                        name(*chain.begin())));
      } else if (!overlap(chain, targets) && mortal && !std::ranges::includes(region, chain)) {
        setting.warnings.push_back(fmt::format(
            "the stones at {} can be captured, but lie outside the region, so nobody may then play there",
            name(*chain.begin())));
      }
    }
  }
}

/// Benson's test assumes that the attacker can refill whatever a suicide empties.
void require_refillable(const go::Board& board, Stone attacker, const Points& region) {
  for (const Points& chain : blocks_of(board, attacker)) {
    if (std::ranges::includes(region, chain) || !std::ranges::includes(region, liberties_of(board, chain)))
      continue;
    throw InputError(
        fmt::format("with suicide, the chain at {} must lie in the region, as its liberties do: pass a "
                    "--region that takes it in",
                    go::point_name(*chain.begin(), board.size())));
  }
}

/// Under superko the defender may then stand by passing, whatever the shape.
void warn_of_pass(go::LifeSetting& setting, const go::History& record, const go::LifeOptions& options) {
  if (!options.closed || closing_passes(record) != 1 || record.to_move() != setting.defender) return;
  if (options.first == opponent(setting.defender) || std::ranges::none_of(options.rules, go::is_superko))
    return;
  setting.warnings.emplace_back(
      "the last move was a pass, so under superko the target stands if its owner passes too; "
      "--rule simple plays the fight out");
}

class StageSetter {
 public:
  StageSetter(const go::LifeProblem& problem, const go::LifeOptions& options, const Meter& meter)
      : problem_(problem), start_(problem.start), options_(options), meter_(meter), earlier_(start_.history) {
    for (std::size_t move = 0; move < start_.played; ++move) earlier_.undo();
    stage_.setting = {.title = start_.title, .board = start_.history.board(), .to_move = start_.to_move};
    stage_.setting.region_source = options.region.empty() ? Source::inferred : Source::given;
  }

  /// The question is found before any moves that the user has added, and followed through them.
  Stage set(const Points& answers) {
    const go::Board& board = start_.history.board();
    const Points given(options_.targets.begin(), options_.targets.end());
    const auto was_there = [&](Point point) { return earlier_.board().at(point) != Stone::none; };
    if (!given.empty() && !std::ranges::all_of(given, was_there)) {
      name_targets(board, given, Source::given);
    } else {
      choose(given, answers);
      if (start_.played > 0) follow_moves();
    }
    if (stage_.subjects.empty()) return std::move(stage_);
    const Subject& subject = stage_.subjects[0];
    require_small_enough(board, subject, options_);
    describe(subject);
    const Points region(stage_.setting.region.begin(), stage_.setting.region.end());
    if (options_.suicide && subject.kind == Subject::Kind::fixed)
      require_refillable(board, go::stone_of(opponent(stage_.setting.defender)), region);
    if (subject.kind == Subject::Kind::fixed) warn_of_leaks(stage_.setting, subject.targets, region);
    warn_of_pass(stage_.setting, start_.history, options_);
    announce();
    return std::move(stage_);
  }

 private:
  void name_targets(const go::Board& board, const Points& targets, Source source) {
    require_targets(board, targets, source);
    stage_.setting.target_source = source;
    stage_.subjects = named_subjects(board, targets, options_);
  }

  void choose(const Points& given, const Points& answers) {
    const go::Board& board = earlier_.board();
    const Points marked(problem_.marked.begin(), problem_.marked.end());
    if (!given.empty()) return name_targets(board, given, Source::given);
    const bool usable =
        !marked.empty() && !problem_.marks_are_hints && !subjects_for(board, marked, options_).empty();
    if (usable) return name_targets(board, marked, Source::marked);
    std::vector<Subject> candidates = candidate_subjects(earlier_, options_);
    // A hint on the main chain of a large group needs no second opinion.
    const auto is_meant = [&](const Subject& group) {
      return group.kind != Subject::Kind::chase && 2 * group.stake.size() > candidates[0].stake.size() &&
             std::ranges::includes(block_at(board, *group.targets.begin()), marked);
    };
    if (!marked.empty() && std::ranges::any_of(candidates, is_meant))
      return name_targets(board, marked, Source::marked);
    const Player mover = start_.played > 0 ? start_.history.played(earlier_.moves() + 1).move.player
                                           : options_.first.value_or(start_.to_move);
    const Clues clues{mover, problem_.posed || options_.first.has_value(), marked, answers};
    stage_.setting.target_source = Source::inferred;
    // Work on the earlier position cannot be carried on, and must not outlive it.
    const Scene scene{start_.played > 0 ? earlier_ : start_.history, options_};
    FoundQuestion found =
        find_question(scene, std::move(candidates), clues, meter_, [&](const Subject& subject) {
          if (start_.played > 0) return;
          describe(subject);
          announce();
        });
    if (overlap(found.subject.stake, marked)) stage_.setting.target_source = Source::marked;
    stage_.subjects = {std::move(found.subject)};
    stage_.doubts = std::move(found.doubts);
    stage_.spent = found.spent;
    if (start_.played > 0) return;
    if (found.turns && clues.posed) stage_.turns_for = mover;
    stage_.head_start = std::move(found.analysis);
    stage_.setting.alternatives = std::move(found.alternatives);
  }

  void follow_moves() {
    const Subject subject = stage_.subjects[0];
    stage_.setting.defender = owner_of(earlier_.board(), *subject.targets.begin());
    set_terms(stage_.setting, {subject.targets, subject.goal});
    stage_.subjects = subjects_after(subject, start_.history, start_.played, options_);
  }

  void describe(const Subject& subject) {
    const go::Board& board = start_.history.board();
    stage_.setting.defender = owner_of(board, *subject.targets.begin());
    set_terms(stage_.setting, terms_of(board, subject, 0).value());
  }

  void announce() {
    if (options_.on_setting && !std::exchange(announced_, true)) options_.on_setting(stage_.setting);
  }

  const go::LifeProblem& problem_;
  const go::Start& start_;
  const go::LifeOptions& options_;
  const Meter& meter_;
  go::History earlier_;  ///< Before the moves that the user has added.
  Stage stage_;
  bool announced_ = false;
};

}  // namespace

void set_terms(go::LifeSetting& setting, const Terms& terms) {
  setting.targets.assign(terms.targets.begin(), terms.targets.end());
  setting.region.assign(terms.region.begin(), terms.region.end());
  setting.goal = terms.goal;
  setting.safe_liberties = terms.safe_liberties;
}

std::vector<Subject> subjects_after(const Subject& subject, const go::History& record, std::size_t moves,
                                    go::LifeOptions options) {
  Points targets = subject.targets;
  Points lost = subject.lost;
  go::History earlier = record;
  for (std::size_t move = 0; move < moves; ++move) earlier.undo();
  const Player owner = owner_of(earlier.board(), *targets.begin());
  for (std::size_t number = earlier.moves() + 1; number <= record.moves(); ++number) {
    const go::Played played = record.played(number);
    if (played.move.player == owner && played.move.point && lost.erase(*played.move.point) > 0)
      targets.insert(*played.move.point);
    for (const Point removed : played.removed) {
      if (targets.erase(removed) > 0) lost.insert(removed);
    }
    if (subject.goal == go::LifeGoal::any ? targets.empty() : !lost.empty()) return {};
  }
  options.goal = subject.goal;
  std::vector<Subject> subjects = subjects_for(record.board(), targets, options);
  std::ranges::stable_partition(subjects, [&](const Subject& each) { return each.kind == subject.kind; });
  // Targets that the moves have led out into the open keep the old bounds, beyond which they are safe.
  if (subjects.empty())
    subjects.push_back({Subject::Kind::fixed, targets, subject.goal, subject.enclosure, subject.stake});
  for (Subject& each : subjects) each.lost = lost;
  return subjects;
}

Stage set_stage(const go::LifeProblem& problem, const go::LifeOptions& options, const Meter& meter,
                const Points& answers) {
  if (!problem.error.empty()) throw InputError(problem.error);
  const go::Board& board = problem.start.history.board();
  try {
    require_usable(options);
    if (const std::optional<Point> stone = go::stone_without_liberty(board))
      throw InputError(fmt::format("the chain at {} has no liberty", go::point_name(stone, board.size())));
    return StageSetter(problem, options, meter).set(answers);
  } catch (const InputError& error) {
    throw InputError(problem.start.title.empty() ? error.what() : problem.start.title + ": " + error.what());
  }
}

}  // namespace sanko::life
