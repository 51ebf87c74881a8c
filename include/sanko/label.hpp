#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

#include "sanko/budget.hpp"
#include "sanko/figure_format.hpp"
#include "sanko/game.hpp"
#include "sanko/line.hpp"
#include "sanko/rule.hpp"

namespace sanko {

struct LabelOptions {
  Rule rule;
  bool all = false;  ///< Start from every position.
  Budget budget;
};

/// Each state has two labels, one for each player to move.
struct LabelCounts {
  std::uint64_t states = 0;
  std::uint64_t win = 0;
  std::uint64_t loss = 0;
  std::uint64_t tie = 0;
  std::uint64_t drawn = 0;

  friend bool operator==(const LabelCounts&, const LabelCounts&) = default;
};

struct FigureOptions {
  FigureFormat format = FigureFormat::svg;
  std::optional<Player> first;  ///< Whose line stands out. Default: an endless one, or else the longer.
  bool deleted_moves = false;   ///< Also draw the moves that the rule deleted.
  bool rounds = false;          ///< One panel for each round of backward induction.
};

/// A state graph with all of its labels.
class Labels {
 public:
  struct Data;
  explicit Labels(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  LabelCounts counts() const;

  /// The label of the start, for the player who moves first.
  Label start(Player first) const;

  /// The shortest win against the longest defence, play to a tie, or a cycle that keeps the draw.
  Line best_line(Player first) const;

  /// Every label with its distance and a best move. docs/formats.md gives the columns.
  void write_csv(std::ostream& out) const;

  /// The bytes of a picture of the state graph, or of its part near the best line if it is large.
  std::string figure(const FigureOptions& options = {}) const;

 private:
  std::shared_ptr<const Data> data_;
};

/// Builds the state graph under a rule and labels all of it. Throws BudgetError.
Labels label(const Game& game, const LabelOptions& options = {});

}  // namespace sanko
