#include "go/life/subject.hpp"

#include <algorithm>

#include "go/board/area.hpp"
#include "go/life/chase.hpp"
#include "go/life/region.hpp"

namespace sanko::life {
namespace {

using go::Point;
using SubjectKind = Subject::Kind;

constexpr std::size_t most_chains_tried = 64;
constexpr std::size_t small_board = 30;  ///< Points.
constexpr std::size_t most_weak_liberties = 4;

/// Both sides' chains, the largest first and then those with most liberties.
std::vector<Points> chains_by_size(const go::Board& board) {
  std::vector<Points> chains = blocks_of(board, go::Stone::white);
  std::ranges::move(blocks_of(board, go::Stone::black), std::back_inserter(chains));
  std::ranges::stable_sort(chains, std::greater(), [&](const Points& chain) {
    return std::pair(chain.size(), liberties_of(board, chain).size());
  });
  return chains;
}

Points stones_like(const go::Board& board, Point stone, Points points) {
  std::erase_if(points, [&](Point point) { return board.at(point) != board.at(stone); });
  return points;
}

/// The targets as a group: in the region given, behind a closed wall, or in their enclosure.
std::optional<Subject> group_of(const go::Board& board, const Points& targets, const go::LifeOptions& options,
                                const Surveyor& surveyor) {
  Subject subject{SubjectKind::fixed, targets, options.goal};
  if (!options.region.empty()) {
    subject.enclosure.inside = {options.region.begin(), options.region.end()};
  } else if (Points walled = options.closed ? surveyor.behind_wall(targets) : Points{};
             options.closed && empty_points(board, walled) <= most_empty_points) {
    subject.enclosure.inside = std::move(walled);
  } else if (std::optional<Enclosure> enclosure = surveyor.enclose(targets)) {
    subject.kind = SubjectKind::group;
    subject.enclosure = std::move(*enclosure);
  } else {
    return std::nullopt;
  }
  subject.stake = stones_like(board, *targets.begin(), subject.enclosure.inside);
  for (const Points& chain : chains_at(board, targets)) merge(subject.stake, chain);
  return subject;
}

Subject in_the_open(const go::Board& board, SubjectKind kind, const Points& targets, go::LifeGoal goal) {
  Subject subject{kind, targets, goal};
  for (const Points& chain : chains_at(board, targets)) merge(subject.stake, chain);
  return subject;
}

/// On a board so small that nothing on it is safe for sure, the only wider region worth trying is all of it.
std::optional<Terms> whole_board_terms(const go::Board& board, const Subject& subject) {
  const std::vector<Point> points = go::all_points(board.size());
  if (points.size() > small_board || subject.kind == SubjectKind::fixed) return std::nullopt;
  return Terms{subject.targets, subject.goal, {points.begin(), points.end()}};
}

std::optional<Terms> drawn_terms(const go::Board& board, const Subject& subject, unsigned width) {
  if (std::optional<Terms> whole = width > 0 ? whole_board_terms(board, subject) : std::nullopt) return whole;
  switch (subject.kind) {
    case SubjectKind::group:
      return enclosed_terms(board, subject.targets, subject.goal, subject.enclosure, {1 + width, width});
    case SubjectKind::chase: return chase_terms(board, subject.targets, subject.goal, width);
    case SubjectKind::connection: return connection_terms(board, subject.targets, width);
    case SubjectKind::fixed: break;
  }
  return width == 0 ? std::optional(Terms{subject.targets, subject.goal, subject.enclosure.inside})
                    : std::nullopt;
}

std::optional<Terms> with_lost_targets(const Subject& subject, std::optional<Terms> terms) {
  if (terms) terms->lost = subject.lost;
  return terms;
}

}  // namespace

std::optional<Subject> any_part_of(const go::Board& board, Subject group) {
  for (const Points& chain : chains_at(board, group.stake)) {
    const bool sheltered = std::ranges::includes(group.enclosure.inside, liberties_of(board, chain));
    if (sheltered || chain.size() > 1) group.targets.insert(*chain.begin());
  }
  group.goal = go::LifeGoal::any;
  return group.targets.size() > 1 ? std::optional(group) : std::nullopt;
}

std::optional<Terms> terms_of(const go::Board& board, const Subject& subject, unsigned width) {
  return with_lost_targets(subject, drawn_terms(board, subject, width));
}

std::optional<Terms> terms_against(const go::Board& board, const Subject& subject, unsigned width,
                                   Side side) {
  if (subject.kind == SubjectKind::fixed) return with_weak_chains(board, *terms_of(board, subject, 0));
  if (subject.kind != SubjectKind::group || whole_board_terms(board, subject))
    return terms_of(board, subject, width + 1);
  const auto with = [&](unsigned caution) {
    return with_lost_targets(subject, enclosed_terms(board, subject.targets, subject.goal, subject.enclosure,
                                                     {1 + width, caution, side}));
  };
  const std::optional<Terms> cautious = with(width + 1);
  return cautious ? cautious : with(width);
}

std::vector<Subject> subjects_for(const go::Board& board, const Points& targets,
                                  const go::LifeOptions& options) {
  const bool fixed = options.closed || !options.region.empty();
  std::vector<Subject> subjects;
  if (fixed || options.goal != go::LifeGoal::connect) {
    const Surveyor surveyor(board, opponent(owner_of(board, *targets.begin())));
    if (std::optional<Subject> group = group_of(board, targets, options, surveyor))
      subjects.push_back(*group);
  }
  if (fixed) return subjects;
  const SubjectKind kind =
      options.goal == go::LifeGoal::connect ? SubjectKind::connection : SubjectKind::chase;
  subjects.push_back(in_the_open(board, kind, targets, options.goal));
  std::erase_if(subjects, [&](const Subject& subject) { return !terms_of(board, subject, 0); });
  // A few stones with more gaps round them than wall are not looking for eyes.
  if (subjects.size() == 2 && subjects[0].enclosure.gaps.size() > 2 * subjects[0].stake.size())
    std::swap(subjects[0], subjects[1]);
  return subjects;
}

std::vector<Subject> subjects_on(const go::Board& board, const go::LifeOptions& options) {
  std::vector<Points> chains = chains_by_size(board);
  chains.resize(std::min(chains.size(), most_chains_tried));
  const std::array<Surveyor, 2> against{Surveyor(board, Player::white), Surveyor(board, Player::black)};
  const bool fixed = options.closed || !options.region.empty();
  std::vector<Subject> subjects;
  Points grouped;
  for (const Points& chain : chains) {
    const Points target{*chain.begin()};
    if (overlap(target, grouped)) continue;
    std::optional<Subject> group =
        group_of(board, target, options, against[index_of(owner_of(board, *chain.begin()))]);
    if (!group) continue;
    const Points& inside = group->enclosure.inside;
    if (group->kind == SubjectKind::fixed && !std::ranges::includes(inside, liberties_of(board, chain)))
      continue;
    if (options.region.empty() && empty_points(board, inside) > most_empty_points) continue;
    group->stake = without(group->stake, grouped);
    merge(grouped, group->stake);
    // A lone stone inside a fight is no group of its own.
    if (group->stake.size() == 1 && !subjects.empty()) continue;
    subjects.push_back(*group);
    if (std::optional<Subject> any = fixed ? std::nullopt : any_part_of(board, *group))
      subjects.push_back(*any);
  }
  for (const Points& chain : chains) {
    if (!fixed && liberties_of(board, chain).size() <= most_weak_liberties)
      subjects.push_back(in_the_open(board, SubjectKind::chase, {*chain.begin()}, go::LifeGoal::all));
  }
  std::ranges::stable_sort(subjects, std::greater(),
                           [](const Subject& subject) { return subject.stake.size(); });
  return subjects;
}

}  // namespace sanko::life
