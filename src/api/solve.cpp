#include "sanko/solve.hpp"

#include "api/game_data.hpp"
#include "api/label_game.hpp"
#include "api/start_meter.hpp"
#include "sanko/error.hpp"

namespace sanko {

Solution solve(const Game& game, const SolveOptions& options) {
  std::vector<Rule> rules = options.rules;
  if (rules.empty())
    rules = {{RuleKind::none}, {RuleKind::simple}, {RuleKind::positional}, {RuleKind::situational}};
  const Meter meter = start_meter(options.budget);
  const AnyGame& moves = game.data().game;
  Solution solution;
  auto rules_left = static_cast<unsigned>(rules.size());
  for (const Rule rule : rules) {
    std::unique_ptr<Labelling> labelling;
    std::string spent_budget;
    try {
      const Reservation held_by_game = meter.reserve(moves.bytes());
      labelling = label_game(moves, rule, false, meter.share(rules_left--));
    } catch (const BudgetError& error) {
      spent_budget = error.what();
    }
    for (const Player first : both_players) {
      if (options.first && first != options.first) continue;
      Result& result =
          solution.results.emplace_back(Result{.rule = rule, .first = first, .spent_budget = spent_budget});
      if (!labelling) continue;
      result.result = labelling->value(labelling->start(first), first).label;
      result.line = named_line(moves, best_line(*labelling, first));
    }
  }
  return solution;
}

}  // namespace sanko
