#pragma once

#include <array>

#include "core/game.hpp"
#include "core/parallel.hpp"
#include "solve/propagation.hpp"

namespace sanko {

/// Numbers the pairs of position and player to move. In an impartial game both players share one node.
class NodeNumbering {
 public:
  explicit NodeNumbering(bool impartial) : shift_(impartial ? 0 : 1) {}

  std::uint64_t count(std::uint32_t positions) const { return std::uint64_t{positions} << shift_; }
  Node node(Position position, Player player) const {
    return position << shift_ | (index_of(player) & shift_);
  }
  Position position(Node node) const { return node >> shift_; }
  Player player(Node node) const { return static_cast<Player>(node & shift_); }

  /// The players who have nodes of their own.
  std::span<const Player> players() const { return {both_players.data(), shift_ + 1}; }

 private:
  unsigned shift_;
};

/// A game's moves seen backwards, with the players alternating.
template <MoveSource Reversed>
struct AlternatingArena {
  const Reversed& reversed;
  NodeNumbering numbering;

  template <class Visit>
  void for_each_parent(Node node, Visit&& visit) const {
    const Player mover = opponent(numbering.player(node));
    reversed.for_each_move(numbering.position(node), [&](Position from, Movers movers) {
      if (includes(movers, mover)) visit(numbering.node(from, mover));
    });
  }

  void prefetch_far(Node node) const
    requires requires { reversed.prefetch_bounds(node); }
  {
    reversed.prefetch_bounds(numbering.position(node));
  }

  void prefetch_near(Node node) const { reversed.prefetch_moves(numbering.position(node)); }
};

/// Every label of a game in which nothing is forbidden, with its distance.
class GameLabels {
 public:
  template <DenseGame Game>
  GameLabels(const Game& game, const Meter& meter)
      : GameLabels(game, NodeNumbering(game.impartial()), meter, [](Position, Player) { return true; }) {}

  /// A player with no move loses only where loses_if_stuck(position, player). Elsewhere play just stops,
  /// and the label stays unsettled. The players may share nodes only if that too treats them alike.
  template <DenseGame Game, class LosesIfStuck>
  GameLabels(const Game& game, NodeNumbering numbering, const Meter& meter,
             const LosesIfStuck& loses_if_stuck)
      : numbering_(numbering) {
    const auto reversed = game.reversed(meter);
    Propagation propagation(numbering_.count(game.size()), meter);
    for_slices(meter.threads(), game.size(), [&](std::size_t begin, std::size_t end) {
      Pulse pulse(meter, "positions counted", end - begin);
      for (auto from = static_cast<Position>(begin); from < end; ++from, pulse.beat()) {
        for (const Player player : numbering_.players()) {
          std::uint32_t moves = 0;
          if (game.impartial()) {
            game.for_each_move(
                from, [&](Position, Movers) { ++moves; });  // compiles to the length of a stored list
          } else {
            game.for_each_move(from, [&](Position, Movers movers) { moves += includes(movers, player); });
          }
          propagation.open(numbering_.node(from, player), moves);
        }
      }
    });
    for (Node node = 0; node < numbering_.count(game.size()); ++node) {
      if (propagation[node].moves_left() == 0 &&
          loses_if_stuck(numbering_.position(node), numbering_.player(node))) {
        propagation.settle(node, Cell::lost(0));
      }
    }
    propagation.run(AlternatingArena<decltype(reversed)>{reversed, numbering_});
    cells_ = std::move(propagation).take_cells();
  }

  Cell at(Position position, Player to_move) const { return cells_[numbering_.node(position, to_move)]; }

 private:
  NodeNumbering numbering_;
  Array<Cell> cells_;
};

}  // namespace sanko
