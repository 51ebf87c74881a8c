#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sanko/budget.hpp"
#include "sanko/game.hpp"
#include "sanko/line.hpp"
#include "sanko/rule.hpp"

namespace sanko {

struct SolveOptions {
  std::vector<Rule> rules;      ///< Default: none, simple, positional and situational.
  std::optional<Player> first;  ///< Default: both.
  Budget budget;
};

struct Result {
  Rule rule;
  Player first = Player::black;
  Label result = Label::unknown;  ///< For the player who moves first.
  Line line;                      ///< Play that keeps the result. Empty if it is unknown.
  std::string spent_budget;       ///< Why it is unknown.
};

struct Solution {
  std::vector<Result> results;  ///< Rule by rule, with Black first and then White first.
};

/// The result at the start under each rule. A spent budget gives Label::unknown, not an exception.
Solution solve(const Game& game, const SolveOptions& options = {});

}  // namespace sanko
