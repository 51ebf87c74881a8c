#include "sanko/solve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "cli/proof.hpp"
#include "normal_play/game_options.hpp"
#include "normal_play/solution_text.hpp"

namespace sanko::cli {
namespace {

constexpr Rule geography{RuleKind::positional};

// Someone who names no rule may not know that superko can take for ever.
constexpr std::chrono::seconds search_time_for_default_rules{30};

/// With another start, or a ko fight's options, it is left to the loader as any other graph.
bool is_formula(const Arguments& arguments) {
  if (arguments.has("--start") || arguments.has("--fill") || arguments.has("--threats")) return false;
  std::string name =
      arguments.has("--format") ? '.' + *arguments.value("--format") : *arguments.value("GAME");
  std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
  return name.ends_with(".qdimacs");
}

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

Json result_json(const Result& result, bool with_proof) {
  Json json{{"rule", to_string(result.rule)},
            {"first", to_string(result.first)},
            {"result", to_string(result.result)},
            {"line", result.line.positions},
            {"loop", or_null(result.line.loop)},
            {"shortest", result.line_is_shortest},
            {"method", result.method ? Json(to_string(*result.method)) : Json()},
            {"endless", or_null(result.can_be_endless)},
            {"cycle", nullptr}};
  if (result.cycle.loop) {
    json["cycle"] = {{"line", result.cycle.positions},
                     {"loop", *result.cycle.loop},
                     {"shortest", result.cycle_is_shortest}};
  }
  if (result.without_rule) json["without_rule"] = to_string(*result.without_rule);
  if (with_proof) json["proved"] = result.proved;
  return json;
}

Json formula_json(const Formula& formula, const Result& result) {
  Json values = Json::array();
  for (const Assignment& chosen : formula.assignment(result.line)) {
    values.push_back({{"variable", chosen.variable},
                      {"quantifier", chosen.universal ? "forall" : "exists"},
                      {"value", chosen.value}});
  }
  return {{"value", result.result == Label::unknown ? Json() : Json(result.result == Label::win)},
          {"assignment", values}};
}

/// `truth` is null unless the game is a formula's and was solved as Geography.
void report(const Arguments& arguments, const Game& game, const Solution& solution,
            const std::optional<Formula>& formula, const Result* truth) {
  if (arguments.has("--json")) {
    Json json{{"results", Json::array()}};
    for (const Result& result : solution.results)
      json["results"].push_back(result_json(result, arguments.has("--proof")));
    if (truth != nullptr) json["formula"] = formula_json(*formula, *truth);
    return print_json(json);
  }
  if (truth != nullptr) print_truth(*formula, *truth);
  if (truth != nullptr && solution.results.front().rule == solution.results.back().rule) return;
  if (truth != nullptr) print("\n");
  print_solution(game, solution);
}

Exit report_spent_budgets(const Solution& solution, const SolveOptions& options) {
  std::set<std::string> said;
  for (const Result& result : solution.results) {
    if (result.spent_budget.empty()) continue;
    const char* const lack = options.proof && !result.proved ? "has no proof" : "lacks its line or its cycle";
    const std::string message =
        fmt::format("{} under {}, so a result {}", result.spent_budget, to_string(result.rule),
                    result.result == Label::unknown ? "is unknown" : lack);
    if (said.insert(message).second) complain(message);
  }
  if (!said.empty() && options.search_time && !options.budget.time) {
    complain(fmt::format("searches stop after {} s unless you give --time, or name a rule with --rule",
                         search_time_for_default_rules.count()));
  }
  return said.empty() ? Exit::answered : Exit::budget_spent;
}

Exit run(const Arguments& arguments) {
  const std::optional<std::string> proof = arguments.value("--proof");
  SolveOptions options{
      .rules = read_rules(arguments), .first = read_first(arguments), .proof = proof.has_value()};
  const std::optional<FigureFormat> format = read_figure_format(arguments);
  if (proof) require_writable(*proof);
  std::optional<Formula> formula;
  if (is_formula(arguments)) formula = load_formula(*arguments.value("GAME"), read_budget(arguments));
  if (formula && options.rules.empty()) options.rules = {geography};
  if (options.rules.empty()) options.search_time = search_time_for_default_rules;
  const Game game = formula ? formula->game() : read_game(arguments);

  options.budget = read_budget(arguments);
  const Solution solution = solve(game, options);
  const auto as_geography = std::ranges::find(solution.results, geography, &Result::rule);
  const Result* const truth = formula && as_geography != solution.results.end() ? &*as_geography : nullptr;
  if (proof != "-") report(arguments, game, solution, formula, truth);
  if (!solution.proof.empty()) write_file(*proof, solution.proof);
  if (format) {
    write_file(*arguments.value("--figure"),
               truth != nullptr ? formula->figure(*format, truth->line)
                                : figure(game, solution, *format, {.memory = options.budget.memory}));
  }
  return report_spent_budgets(solution, options);
}

Command make_command() {
  return {"solve",
          "Say who wins under each repetition rule, side by side",
          Subject::normal_play,
          {game_options(),
           {{"--rule", "RULE", "May be repeated (default: none, simple, positional and situational)", true},
            first_option(),
            proof_option(),
            figure_option(),
            json_option()},
           budget_options()},
          run};
}

const Registration registration(make_command);

}  // namespace
}  // namespace sanko::cli
