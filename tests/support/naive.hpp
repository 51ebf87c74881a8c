#pragma once

// The rules and labels written straight from their definitions, sharing no code with the library.

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "sanko/game.hpp"
#include "sanko/label.hpp"

namespace sanko::test {

struct SmallGame {
  std::string start;
  std::vector<Move> moves;

  Game game() const { return graph_game(start, moves); }

  /// As an edge list with the start noted, for failure messages.
  std::string text() const;
};

/// Positions "0" to "N-1" with start "0". It may be impartial or partisan, and have loops, parallel moves
/// and moves that can be undone.
SmallGame random_game(std::mt19937& random, int positions, int moves);

struct NaiveState {
  std::string position;
  std::optional<std::string> previous;
  std::map<std::pair<std::string, int>, std::uint32_t> seen;  // by position, and player to move or -1
  std::uint32_t count = 0;
  bool stopped = false;

  auto operator<=>(const NaiveState&) const = default;
};

struct NaiveValue {
  Label label = Label::drawn;
  std::uint32_t distance = 0;
};

class NaiveSolver {
 public:
  /// Gives up, and is not complete(), past `most_states`.
  NaiveSolver(SmallGame game, Rule rule, bool all = false, std::size_t most_states = 5000);

  bool complete() const { return complete_; }
  NaiveState start(Player first) const { return start_at(game_.start, first); }
  NaiveValue value(const NaiveState& state, Player to_move) const;
  NaiveValue result(Player first) const { return value(start(first), first); }
  std::vector<NaiveState> successors(const NaiveState& state, Player mover) const;
  const std::vector<NaiveState>& states() const { return states_; }
  LabelCounts counts() const;

  /// Empty if the line is legal, keeps the result at every move, and ends as the result says.
  std::string fault_in(const Line& line, Player first) const;

 private:
  NaiveState start_at(const std::string& position, Player first) const;
  std::optional<NaiveState> after(const NaiveState& state, const std::string& to, Player mover) const;
  bool leads_to(const std::string& from, const std::string& to) const;
  void label_by_rounds(const std::vector<std::array<std::vector<std::size_t>, 2>>& moves);

  SmallGame game_;
  Rule rule_;
  bool complete_ = false;
  std::vector<NaiveState> states_;
  std::map<NaiveState, std::size_t> numbers_;
  std::vector<std::array<NaiveValue, 2>> values_;
};

/// One rule of every kind, and of a few limits.
std::vector<Rule> every_rule();

}  // namespace sanko::test
