#pragma once

// A local fight on a bitboard of at most 64 cells. The defender owns the targets, and the attacker tries to
// capture them. The wall is the attacker's stones that cannot be captured, since they have a liberty outside
// the region.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "go/board/bitboard.hpp"
#include "go/life/terms.hpp"

namespace sanko::life {

using Set = go::Cells64;
using Cell = std::uint8_t;
using go::Each;
using go::several;

inline constexpr Cell no_cell = 64;  ///< As a move, a pass.
inline constexpr Set everywhere = ~Set{0};

constexpr Set single(int cell) { return go::single<Set>(cell); }
constexpr Set lowest(Set set) { return go::first_of(set); }
constexpr Cell first_cell(Set set) { return static_cast<Cell>(go::first_cell(set)); }
constexpr unsigned count(Set set) { return static_cast<unsigned>(go::count(set)); }

/// Not scoped, since it indexes arrays throughout.
enum Side : std::uint8_t { attacker, defender };

constexpr Side other(Side side) { return side == attacker ? defender : attacker; }

using Stones = std::array<Set, 2>;

constexpr Set difference(const Stones& a, const Stones& b) { return (a[0] ^ b[0]) | (a[1] ^ b[1]); }
constexpr bool same(const Stones& a, const Stones& b) { return difference(a, b) == 0; }

/// The points of the region that can change, each of which needs a cell.
Points changing_points(const go::Board& board, const Terms& terms);

/// Whether the terms need no more cells than a Fight has.
bool fits_in_cells(const go::Board& board, const Terms& terms);

/// Only what can change has cells. A target's chain is one cell if its capture ends the fight, and a chain
/// with a liberty outside the region has none.
class Fight {
 public:
  /// Throws InputError if too many points can change. In a `closed` fight there is nowhere else to play.
  Fight(const go::Board& board, const Terms& terms, bool suicide, bool closed = false);

  go::LifeGoal goal() const { return goal_; }
  bool is_closed() const { return closed_; }
  bool is_chase() const { return safe_liberties_ != 0; }
  unsigned safe_liberties() const { return safe_liberties_; }
  const go::Layout& layout() const { return layout_; }
  Set cells() const { return board_.all(); }

  const Stones& start() const { return start_; }
  Set playable() const { return board_.playable(); }
  bool suicide() const { return board_.allows_suicide(); }

  /// Leaves out any target that has a liberty outside the region.
  Set targets() const { return targets_; }

  /// The targets whose capture ends the fight.
  Set vital_targets() const { return goal_ == go::LifeGoal::any ? 0 : targets_; }

  /// If the attacker has won, the cells of the captured targets that show it. Otherwise none.
  Set lost_targets(const Stones& stones) const {
    const Set lost = targets_ & ~stones[defender];
    return goal_ == go::LifeGoal::any && lost != targets_ ? 0 : lost;
  }

  /// For the goal `connect`: if a path of these cells joins the two targets, all that it can reach.
  std::optional<Set> path_through(Set cells) const;

  /// Twins are plain outside liberties of one chain in a race. Nothing tells them apart, so one play stands
  /// for all. This returns the empty ones that the mover need not try.
  Set spare_twins(const Stones& stones, Side mover) const;

  /// The zone, with every twin of its cells.
  Set with_twins(Set zone) const {
    for (const Set twins : twins_) zone |= (zone & twins) != 0 ? twins : 0;
    return zone;
  }

  Player player(Side side) const { return side == defender ? defender_ : opponent(defender_); }
  Side side(Player player) const { return player == defender_ ? defender : attacker; }

  /// The cell must be playable, or no_cell for a pass.
  std::optional<go::Point> point(Cell cell) const;

  /// None if a stone can never be played there.
  std::optional<Cell> cell(go::Point point) const;

  /// The board with these stones in the region.
  go::Board board_with(const Stones& stones) const { return go::board_with(layout_, by_colour(stones)); }

  /// Another board as a position of this fight, unless no play in the region could lead from the start to it.
  std::optional<Stones> stones_of(const go::Board& board) const;

  Set empty(const Stones& stones) const { return board_.empty({stones}); }
  Set beside(int cell) const { return board_.beside(cell); }
  Set around(Set set) const { return board_.around(set); }

  /// A connected set, and everything beside a member of it.
  struct Spread {
    Set members;
    Set around;
  };

  /// The seeds, and all that they reach through `within`.
  Spread spread(Set seeds, Set within) const {
    Spread result{0, 0};
    result.members = go::flood_fill(seeds, [&](Set frontier) {
      result.around |= several(frontier) ? around(frontier) : beside(first_cell(frontier));
      return result.around & within;
    });
    return result;
  }

  /// The side's havens: the cells on which its stone has a liberty that nobody can fill.
  Set havens(const Stones& stones, Side side) const {
    const Set closed = empty(stones) & ~playable();
    return board_.havens(player(side)) | (closed == 0 ? 0 : around(closed));
  }

  /// The wall's cells, and all cells on which a stone of the attacker's would be wall.
  Spread wall(const Stones& stones) const {
    Spread wall = spread(havens(stones, attacker) & stones[attacker], stones[attacker]);
    wall.around |= board_.havens(player(attacker));
    return wall;
  }

  /// Turns the playable cells that the wall cuts off from the targets into wall, and returns them. A
  /// move there is worth no more than a pass. Cells that could not join the wall are left, since
  /// stones there would have no liberty.
  Set wall_off(Stones& stones) const {
    if (goal_ == go::LifeGoal::connect || is_chase()) return 0;
    const Spread firm = wall(stones);
    const Set apart = playable() & ~firm.members & ~spread(targets_ & ~firm.members, ~firm.members).members;
    const Set cut_off = spread(apart & firm.around, apart).members;
    stones = {stones[attacker] | cut_off, stones[defender] & ~cut_off};
    return cut_off;
  }

  /// The defender's stones that stand though the defender passes for ever.
  Set pass_alive(const Stones& stones) const;

  /// Calls visit(cell, stones after, ko) for each play that is legal, repetition aside. `ko` is where the
  /// opponent could undo it at once, or no_cell.
  template <class Visit>
  void for_each_play(const Stones& stones, Side mover, Visit&& visit) const {
    const Player colour = player(mover);
    board_.for_each_play(
        by_colour(stones), colour, [&](int cell, const go::Stones<Set>& after, Set captured) {
          const int ko = captured == 0 ? go::no_cell : board_.ko_after(after, colour, cell, captured);
          visit(static_cast<Cell>(cell), by_side(after), ko == go::no_cell ? no_cell : static_cast<Cell>(ko));
        });
  }

 private:
  go::Stones<Set> by_colour(const Stones& stones) const {
    return {{stones[side(Player::black)], stones[side(Player::white)]}};
  }
  Stones by_side(const go::Stones<Set>& stones) const {
    return {stones[opponent(defender_)], stones[defender_]};
  }

  void find_twins();
  void find_bridges(const go::Board& board, const Points& targets);

  go::Layout layout_;
  go::Bitboard<Set> board_;
  Player defender_;
  Stones start_;
  Set targets_ = 0;
  go::LifeGoal goal_;
  unsigned safe_liberties_;
  bool closed_;
  std::vector<Set> twins_;

  /// For `connect`: the cells that touch each of the defender's chains that has no cell, or else a target's
  /// own cell. The two targets come first. It is empty if they are one chain from the start.
  std::vector<Set> bridges_;
};

}  // namespace sanko::life
