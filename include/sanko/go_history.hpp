#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "sanko/go_board.hpp"
#include "sanko/go_rules.hpp"

namespace sanko::go {

enum class Fault : std::uint8_t { none, off_board, occupied, suicide, ko, superko };

/// Whether a move is legal, and if not, why.
struct Legality {
  Fault fault = Fault::none;
  std::size_t repeats = 0;  ///< For `ko` and `superko`: the latest move that left the same board.

  explicit operator bool() const { return fault == Fault::none; }
};

/// What a move did. `removed` lasts until the history next changes.
struct Played {
  Move move;
  std::span<const Point> removed;  ///< The stones captured, or in a suicide the player's own.
  bool suicide = false;
  Stone replaced = Stone::none;  ///< What was on the point: anything else means that it was occupied.
};

/// A board with the moves that led to it, numbered from 1; move 0 is the start. It serves every rule set at
/// once, and does not insist on turns. The start counts as made by the opponent of whoever moves first.
class History {
 public:
  explicit History(const Board& start, Player to_move = Player::black);
  History() : History(Board()) {}

  /// Forgets every move and begins again, keeping the memory.
  void restart(const Board& start, Player to_move);

  const Board& board() const { return board_; }
  std::size_t moves() const { return steps_.size() - 1; }
  Player to_move() const { return opponent(steps_.back().move.player); }

  /// `threefold` and `counter` end a game rather than forbid a move, so under them no move is a `superko`.
  Legality check(Move move, const RuleSet& rules) const;

  /// Carries out a move, legal or not, as Board::play does.
  void play(Move move) { move.point ? play(move.player, *move.point) : pass(move.player); }
  void play(Player player, Point point);
  void pass(Player player);

  /// Takes back the last move. Throws InputError if there is none.
  void undo();

  /// played and board_after throw InputError if there is no such move.
  Played played(std::size_t number) const;
  Board board_after(std::size_t number) const;

  /// If the last move was a play on an empty point that left a board seen before: the latest move that left
  /// that board. The boards themselves are compared, not just their hashes.
  std::optional<std::size_t> repeats() const {
    const Step& last = steps_.back();
    const bool repeated = last.earlier != none && last.move.point && last.replaced == Stone::none;
    return repeated ? std::optional<std::size_t>(last.earlier) : std::nullopt;
  }

  /// Whether the last move was a pass, or a play on an empty point that was no suicide and no repetition.
  bool last_move_is_ordinary() const {
    return !repeats() && !steps_.back().suicide && steps_.back().replaced == Stone::none;
  }

  /// Whether the rule forbade the last move as a repetition.
  bool last_move_breaks(Rule rule) const;

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  struct Step {
    Move move;
    Stone replaced = Stone::none;
    bool suicide = false;
    std::uint32_t removed_end = 0;  ///< In removed_.
    std::uint32_t position = 0;     ///< In positions_.
    std::uint32_t earlier = none;   ///< The latest step before this one with the same position.
  };

  /// One distinct board.
  struct Position {
    std::uint64_t hash = 0;
    std::uint32_t next = none;  ///< In the same bucket.
    std::uint32_t latest = none;
    std::array<std::uint32_t, 4> arrivals{};  ///< By plays and by passes of each player; not the start.
  };

  Step& add_step(Player player, bool pass, std::uint32_t index);
  std::uint32_t find(const Board& board, const Played& last) const;
  bool returns_to(std::size_t number, const Board& board, const Played& last) const;
  Board rewound(Board latest, std::size_t number) const;
  std::uint32_t add_position();
  void file_position(std::uint32_t index);
  bool forbids(Rule rule, const Played& play, std::size_t number, std::uint32_t position) const;

  Board board_;
  std::vector<Step> steps_;
  std::vector<Point> removed_;
  std::vector<Position> positions_;
  std::vector<std::uint32_t> buckets_;
  std::vector<Board> checkpoints_;  ///< At regular intervals, so that any earlier board is quick to rebuild.
};

/// docs/audit.md defines each kind.
enum class CycleKind : std::uint8_t {
  suicide,
  ko,
  double_ko,
  triple_ko,
  quadruple_ko,
  quintuple_ko,
  multiple_ko,
  sending_two_returning_one,
  eternal_life,
  eternal_life_with_ko,
  round_robin_ko,
  other,
};

/// Such as `triple-ko`.
std::string_view to_string(CycleKind kind);

/// Such as "triple ko", for a sentence.
std::string_view in_words(CycleKind kind);

/// The kind of the cycle made by every move after move `from`, which must have left the present board.
CycleKind cycle_kind(const History& history, std::size_t from);

/// The kind of a cycle of moves that leads from a board back to it.
CycleKind cycle_kind(const Board& board, std::span<const Move> cycle);

}  // namespace sanko::go
