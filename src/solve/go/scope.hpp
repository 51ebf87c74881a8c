#pragma once

// Between a real board with its history, and the cells that a solver works on.

#include <optional>
#include <span>
#include <vector>

#include "go/state.hpp"
#include "sanko/go_history.hpp"
#include "solve/go/terms.hpp"

namespace sanko::go {

constexpr bool is_superko(Rule rule) { return HistoryRule::covers(rule.kind); }

/// A game in progress on the cells, with what every kind of rule remembers of it.
struct Course {
  Rule rule;
  State<Cells64> state;
  Past past;

  /// What the search tallies. Under `simple` and `none` it keeps the prover from going round in circles.
  HistoryRule tallies() const { return HistoryRule(is_superko(rule) ? rule : Rule{RuleKind::situational}); }

  /// The move must be legal.
  void play(const Bitboard<Cells64>& board, int move);
};

/// The passes at the end of a history that count toward the end of the game, with this player to move.
int passes_made(const History& history, Player to_move, Rule rule);

/// The points that are still in dispute. The rest is counted for its owner.
class Scope {
 public:
  /// Every point.
  explicit Scope(const Board& board);

  /// Without what is owned for certain, or nothing if that is no point at all.
  static std::optional<Scope> shrunk(const History& history);

  const Layout& layout() const { return layout_; }
  int size() const { return layout_.size(); }
  bool whole() const { return size() == area(); }
  int area() const { return owners_.size().width * owners_.size().height; }

  /// Black's points outside the cells, less White's.
  int outside() const { return outside_; }

  /// The history must be the one that the scope was made from, and then `later` moves on the cells. There may
  /// be 64 cells at most.
  Course course(const History& history, Player to_move, Rule rule, std::size_t later = 0) const;

  Move move(Player player, int cell) const;

  /// The moves of a line on the cells. With `to_the_end`, a player who still has stones to capture outside
  /// the cells does that rather than pass, so that the last board shows the score.
  std::vector<Move> moves(const History& history, Player first, std::span<const int> cells,
                          bool to_the_end) const;

 private:
  Scope(const Board& board, Board owners);

  bool keeps_living_stones(const Board& board) const;
  bool same_outside(const Board& board) const;
  std::optional<Point> next_capture(const Board& board, Player player) const;

  Board owners_;
  std::vector<Point> settled_;
  Layout layout_;
  int outside_ = 0;
};

}  // namespace sanko::go
