#include "go/life/basis.hpp"

#include <algorithm>

#include "go/board/area.hpp"
#include "go/life/ladder.hpp"

namespace sanko::life {
namespace {

using go::LifeCaveat;
using go::LifeStatus;
using go::Point;
using CaveatKind = LifeCaveat::Kind;

/// Whether the result claims some success for the side.
bool succeeds(const go::Fate& fate, Side side) {
  if (fate.without_threats == LifeStatus::unknown) return false;
  if (fate.status == LifeStatus::ko || fate.status == LifeStatus::no_result) return true;
  return (fate.without_threats == LifeStatus::dead) == (side == attacker) || fate.seki == true;
}

/// Whether a ladder on the real board captures the one target, and does so after every best move.
bool ladder_proves(const Analysis& analysis, const go::LifeResult& result) {
  const FightPath start = analysis.start(result.first);
  const Terms& terms = analysis.terms();
  const bool no_bans = start.state().ban == no_cell && start.is_fresh() && !start.passes_end();
  if (result.fate.status != LifeStatus::dead || terms.targets.size() != 1 || !terms.lost.empty() || !no_bans)
    return false;
  const go::Board& board = analysis.fight().layout().board();
  const Point target = *terms.targets.begin();
  return !read_ladder(board, target, result.first).moves.empty() &&
         std::ranges::all_of(result.moves, [&](std::optional<Point> move) {
           go::Board next = board;
           std::vector<Point> removed;
           if (move) next.play(result.first, *move, removed);
           return next.at(target) == go::Stone::none ||
                  !read_ladder(next, target, opponent(result.first)).moves.empty();
         });
}

/// What the cells of a zone grant to a side that the real board may not.
std::vector<LifeCaveat> grants_in(const Analysis& analysis, Side side, Set zone) {
  const Fight& fight = analysis.fight();
  const go::Layout& layout = fight.layout();
  const go::Board& board = layout.board();
  const Terms& terms = analysis.terms();
  const go::Stone own = go::stone_of(fight.player(side));
  // Stones with two eyes are no assumption, unless the fight could spoil an eye.
  const go::Board settled = go::certain_owners(board);
  const bool eyes_in_play = std::ranges::any_of(
      terms.region, [&](Point point) { return settled.at(point) == own && board.at(point) != own; });
  std::vector<LifeCaveat> caveats;
  for (const int cell : Each(zone & fight.cells())) {
    const Point point = layout.point(cell);
    if ((single(cell) & (fight.playable() | fight.vital_targets())) == 0)
      add_caveat(caveats, {CaveatKind::capture_decides, {point}});
    // A cell that cannot be played on is a whole chain, and every stone of it may lean on the wall.
    const Points covered = (single(cell) & fight.playable()) != 0 ? Points{point} : block_at(board, point);
    for (const Point next : border_of(covered, board.size())) {
      if (layout.cell_at(next)) continue;
      if (board.at(next) == own && (eyes_in_play || settled.at(next) != own)) {
        add_caveat(caveats, {CaveatKind::uncapturable, {*block_at(board, next).begin()}});
      } else if (board.at(next) == go::Stone::none && !terms.fence.contains(point)) {
        add_caveat(caveats, {CaveatKind::safe_at_rim, {point}});
      } else if (side == attacker &&
                 (board.at(next) == go::Stone::none || (board.at(next) != own && fight.is_chase()))) {
        // A ladder may run on through the defender's stones outside, where the zone cannot follow it.
        add_caveat(caveats, {CaveatKind::no_way_out, {point}});
      }
    }
  }
  for (const Point target : terms.targets) {
    const bool given_away = side == defender && !layout.cell_at(target) && settled.at(target) != own;
    if (given_away && terms.goal != go::LifeGoal::connect)
      add_caveat(caveats, {CaveatKind::safe_at_rim, {target}});
  }
  return caveats;
}

}  // namespace

void add_caveat(std::vector<LifeCaveat>& caveats, const LifeCaveat& caveat) {
  auto found = std::ranges::find(caveats, caveat.kind, &LifeCaveat::kind);
  if (found == caveats.end()) found = caveats.insert(found, {caveat.kind, {}});
  Points points(found->points.begin(), found->points.end());
  points.insert(caveat.points.begin(), caveat.points.end());
  found->points.assign(points.begin(), points.end());
}

std::array<std::vector<LifeCaveat>, 2> assumptions_of(const Analysis& analysis, const go::LifeResult& result,
                                                      std::array<Set, 2> zones) {
  const Fight& fight = analysis.fight();
  const go::Size size = fight.layout().board().size();
  const bool whole_board = std::ssize(analysis.terms().region) == size.width * size.height;
  std::array<std::vector<LifeCaveat>, 2> assumptions;
  if (ladder_proves(analysis, result)) return assumptions;
  const FightPath start = analysis.start(result.first);
  const bool connects = fight.goal() == go::LifeGoal::connect;
  for (const Side side : {attacker, defender}) {
    if (!succeeds(result.fate, side)) continue;
    // Filling in from the wall uses all of it, though the zone shows only the part that has cells.
    const bool fills_in = side == attacker && !fight.is_chase();
    assumptions[side] =
        grants_in(analysis, side, fills_in || connects || !start.has_zones() ? everywhere : zones[side]);
    if (fight.is_chase() && side == defender)
      add_caveat(assumptions[side], {CaveatKind::enough_liberties, {}});
    // The defender might play again on a lost target that lies outside the region.
    const bool may_return = side == attacker && !analysis.terms().lost.empty();
    if (!whole_board && (connects || may_return || !start.has_zones()))
      add_caveat(assumptions[side], {CaveatKind::confined, {}});
    // A pass stands for a play elsewhere. That is the question's meaning, but no proof about a crowded board.
    if (side == attacker && assumptions[side].empty() && start.superko() && !start.passes_end())
      add_caveat(assumptions[side], {CaveatKind::waiting_moves, {}});
  }
  return assumptions;
}

bool stands_test(Analysis& tester, Side side, go::LifeResult& result) {
  FateFinder& judge = tester.judge();
  FightPath start = tester.start(result.first);
  const Side mover = start.state().mover;
  const std::optional<Trial> trial = best_trial(result.fate, side);
  if (!trial) {
    // The other side has succeeded by a move. This side's share is that a pass would not have done.
    const std::optional<Trial> theirs = best_trial(result.fate, mover);
    return !theirs || judge.prove(after(start, start.pass()), *theirs).winner == side;
  }
  if (judge.prove(start, *trial).winner != side) return false;
  if (side != mover || result.moves.empty()) return true;
  start.set_threats(trial->threats);
  // Moves are struck one by one, so that the work outlasts an exception.
  for (const std::optional<Point> move : std::vector(result.moves)) {
    const std::optional<Cell> cell = move ? tester.fight().cell(*move) : no_cell;
    const std::optional<Step> step = cell ? step_to(start, *cell) : std::nullopt;
    if (!step || judge.wins_by(start, *step, trial->goal)) continue;
    if (result.moves.size() == 1) return false;
    std::erase(result.moves, move);
    std::erase(result.seki_moves, move);
  }
  return true;
}

}  // namespace sanko::life
