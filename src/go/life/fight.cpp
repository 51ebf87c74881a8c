#include "go/life/fight.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

#include "go/board/safety.hpp"
#include "go/life/grid.hpp"
#include "sanko/error.hpp"

namespace sanko::life {
namespace {

go::Layout layout_of(const go::Board& board, const Terms& terms) {
  const Points changing = changing_points(board, terms);
  go::Layout layout(board, {changing.begin(), changing.end()});
  for (const go::Point point : terms.fence) {
    const std::optional<int> cell = layout.cell_at(point);
    if (cell) layout.reserve_open_side(*cell, opponent(owner_of(board, *terms.targets.begin())));
  }
  for (const go::Point point : terms.shelter) {
    const std::optional<int> cell = layout.cell_at(point);
    if (cell) layout.reserve_open_side(*cell, owner_of(board, *terms.targets.begin()));
  }
  return layout;
}

go::Layout within_limit(go::Layout layout) {
  if (layout.size() > no_cell) {
    throw InputError(fmt::format(
        "the region is too large: {} points and chains in it can change, and the limit is {}. Pass a smaller "
        "--region, such as A1:G4",
        layout.size(), no_cell));
  }
  return layout;
}

}  // namespace

Points changing_points(const go::Board& board, const Terms& terms) {
  Points changing = terms.region;
  for (const go::Stone stone : {go::Stone::black, go::Stone::white}) {
    for (const Points& chain : blocks_of(board, stone)) {
      const bool ends_fight = terms.goal != go::LifeGoal::any && overlap(chain, terms.targets);
      if (!ends_fight && std::ranges::includes(terms.region, liberties_of(board, chain))) continue;
      for (const go::Point point : chain) changing.erase(point);
    }
  }
  return changing;
}

bool fits_in_cells(const go::Board& board, const Terms& terms) {
  return layout_of(board, terms).size() <= no_cell;
}

Fight::Fight(const go::Board& board, const Terms& terms, bool suicide, bool closed)
    : layout_(within_limit(layout_of(board, terms))),
      board_(layout_, suicide),
      defender_(owner_of(board, *terms.targets.begin())),
      start_(by_side(go::stones_on<Set>(layout_, board))),
      goal_(terms.goal),
      safe_liberties_(terms.safe_liberties),
      closed_(closed || std::ssize(terms.region) == board.size().width * board.size().height) {
  assert((start_[attacker] & start_[defender]) == 0);
  bool one_is_immortal = false;
  for (const go::Point target : terms.targets) {
    const std::optional<int> cell = layout_.cell_at(target);
    targets_ |= cell ? single(*cell) : 0;
    one_is_immortal |= !cell;
  }
  for (const go::Point point : terms.lost) {
    if (const std::optional<int> cell = layout_.cell_at(point)) targets_ |= single(*cell) & playable();
  }
  if (goal_ == go::LifeGoal::any && one_is_immortal) {
    goal_ = go::LifeGoal::all;
    targets_ = 0;
  }
  if (goal_ == go::LifeGoal::connect) find_bridges(board, terms.targets);
  if (goal_ == go::LifeGoal::all && !is_chase() && !suicide) find_twins();
}

// A plain liberty touches the chain and a stone of its opponent's that cannot be captured. Whoever plays
// there joins one or the other, so it makes no difference which plain liberties adjoin each other. That holds
// until the chain is captured, so only chains whose capture ends the fight have twins.
void Fight::find_twins() {
  for (const int chain : Each(cells() & ~playable())) {
    const Side owner = (start_[defender] & single(chain)) != 0 ? defender : attacker;
    const bool frees_target = owner == attacker && !several(targets_) && (beside(chain) & targets_) != 0;
    if (!frees_target && (single(chain) & targets_) == 0) continue;
    const Set plain =
        beside(chain) & playable() & board_.anchors(player(other(owner))) & ~board_.havens(player(owner));
    Set twins = 0;
    for (const int cell : Each(plain)) twins |= (beside(cell) & ~plain) == single(chain) ? single(cell) : 0;
    if (several(twins)) twins_.push_back(twins);
  }
}

// The sides fill from opposite ends, so that the order of their plays leaves no trace.
Set Fight::spare_twins(const Stones& stones, Side mover) const {
  Set spare = 0;
  for (const Set twins : twins_) {
    const Set open = twins & empty(stones);
    spare |= open & ~(mover == attacker ? lowest(open) : std::bit_floor(open));
  }
  return spare;
}

void Fight::find_bridges(const go::Board& board, const Points& targets) {
  if (std::ranges::includes(block_at(board, *targets.begin()), targets)) return;
  for (const Points& chain : blocks_of(board, go::stone_of(defender_))) {
    const bool has_cell = layout_.cell_at(*chain.begin()).has_value();
    const bool is_target = overlap(chain, targets);
    if (has_cell && !is_target) continue;
    Set touching = 0;
    for (const go::Point point : has_cell ? chain : border_of(chain, board.size())) {
      if (const std::optional<int> cell = layout_.cell_at(point)) touching |= single(*cell);
    }
    bridges_.insert(is_target ? bridges_.begin() : bridges_.end(), touching);
  }
}

std::optional<Set> Fight::path_through(Set cells) const {
  if (bridges_.empty()) return 0;
  Set reached = 0;
  for (Set seeds = bridges_[0] & cells; seeds != reached;) {
    seeds = reached = spread(seeds, cells).members;
    for (const Set bridge : bridges_) seeds |= (bridge & reached) != 0 ? bridge & cells : 0;
  }
  return (reached & bridges_[1]) != 0 ? std::optional(reached) : std::nullopt;
}

std::optional<go::Point> Fight::point(Cell cell) const {
  return cell == no_cell ? std::nullopt : std::optional(layout_.point(cell));
}

std::optional<Cell> Fight::cell(go::Point point) const {
  const int cell = layout_.cell_at(point).value_or(layout_.size());
  return cell < layout_.playable() ? std::optional(static_cast<Cell>(cell)) : std::nullopt;
}

std::optional<Stones> Fight::stones_of(const go::Board& board) const {
  const go::Stones<Set> stones = go::stones_on<Set>(layout_, board);
  return go::board_with(layout_, stones) == board ? std::optional(by_side(stones)) : std::nullopt;
}

Set Fight::pass_alive(const Stones& stones) const {
  return go::pass_alive(board_, by_colour(stones), defender_);
}

}  // namespace sanko::life
