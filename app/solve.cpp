#include "sanko/solve.hpp"

#include <fmt/core.h>

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "normal_play/explain.hpp"
#include "normal_play/game_options.hpp"

namespace sanko::cli {
namespace {

Json result_json(const Result& result) {
  return {{"rule", to_string(result.rule)},
          {"first", to_string(result.first)},
          {"result", to_string(result.result)},
          {"line", result.line.positions},
          {"loop", result.line.loop ? Json(*result.line.loop) : Json()}};
}

void print_table(const Solution& solution) {
  std::vector<std::vector<std::string>> rows{{"rule"}};
  for (const Result& result : solution.results) {
    if (rows.back()[0] != to_string(result.rule)) rows.push_back({to_string(result.rule)});
    if (rows.size() == 2) rows[0].push_back(fmt::format("{} first", name_of(result.first)));
    rows.back().emplace_back(to_string(result.result));
  }
  print(aligned(rows));
}

void print_text(const Game& game, const Solution& solution) {
  print(fmt::format("{}: the result for the player who moves first\n\n", game.title()));
  print_table(solution);
  std::optional<Rule> rule;
  for (const Result& result : solution.results) {
    if (rule != result.rule)
      print(fmt::format("\n{}: {}\n", to_string(result.rule), meaning_of(result.rule)));
    rule = result.rule;
    print(wrapped(result_sentence(result.first, result.result, result.line, true), 2));
    if (result.line.positions.size() > 1 || result.line.loop) print(wrapped(line_text(result.line), 4));
    const std::string name = known_name(game, result.rule, result.result);
    if (!name.empty()) print(wrapped(name, 4));
  }
}

Exit run(const Arguments& arguments) {
  SolveOptions options{read_rules(arguments), read_first(arguments)};
  const Game game = read_game(arguments);
  options.budget = read_budget(arguments);
  const Solution solution = solve(game, options);
  if (arguments.has("--json")) {
    Json results = Json::array();
    for (const Result& result : solution.results) results.push_back(result_json(result));
    print_json({{"results", results}});
  } else {
    print_text(game, solution);
  }
  for (const Result& result : solution.results) {
    if (result.result != Label::unknown) continue;
    complain(fmt::format("{} under {}", result.spent_budget, to_string(result.rule)));
    return Exit::budget_spent;
  }
  return Exit::answered;
}

Command make_command() {
  return {"solve",
          "Say who wins under each repetition rule, side by side",
          Subject::normal_play,
          {game_options(),
           {{"--rule", "RULE", "May be repeated (default: none, simple, positional and situational)", true},
            first_option(),
            json_option()},
           budget_options()},
          run};
}

const Registration registration(make_command);

}  // namespace
}  // namespace sanko::cli
