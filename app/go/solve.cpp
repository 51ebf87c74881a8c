#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "cli/proof.hpp"
#include "go/solution_text.hpp"

namespace sanko::cli {
namespace {

Json number_json(double number) {
  return number == std::floor(number) ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

template <class T>
Json optional_json(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

Json cycle_json(std::optional<go::CycleKind> kind) { return kind ? Json(to_string(*kind)) : Json(); }

Json moves_json(const std::vector<go::Move>& moves, go::Size size) {
  Json names = Json::array();
  for (const go::Move move : moves) names.push_back(go::point_name(move.point, size));
  return names;
}

Json with_value(Json object, const go::Value& value, go::Size size) {
  object.update({{"low", number_json(value.low)},
                 {"high", number_json(value.high)},
                 {"exact", value.exact},
                 {"line", moves_json(value.line.moves, size)},
                 {"loop", optional_json(value.line.loop)},
                 {"cycle", cycle_json(value.line.cycle)}});
  return object;
}

Json solution_json(const go::Solution& solution, go::Size size, bool all_moves) {
  Json results = Json::array();
  for (const go::Score& score : solution.results) {
    Json result =
        with_value({{"rule", to_string(score.rule)}, {"first", to_string(score.first)}}, score.value, size);
    result["nodes"] = score.nodes;
    if (all_moves) {
      result["moves"] = Json::array();
      for (const go::Value& value : score.first_moves) {
        result["moves"].push_back(
            with_value({{"move", go::point_name(value.line.moves[0].point, size)}}, value, size));
      }
    }
    results.push_back(std::move(result));
  }
  Json partings = Json::array();
  for (const go::Disagreement& parting : solution.disagreements) {
    partings.push_back({{"allows", to_string(parting.allows)},
                        {"forbids", to_string(parting.forbids)},
                        {"line", moves_json(parting.moves, size)},
                        {"cycle", cycle_json(parting.cycle)}});
  }
  return {{"results", results},
          {"disagreements", partings},
          {"komi", number_json(solution.komi)},
          {"scoring", "area"}};
}

Exit report_unfinished(const Arguments& arguments, const go::Solution& solution) {
  std::vector<std::string> said;
  bool too_large = false;
  bool timed_out = false;
  for (const go::Score& score : solution.results) {
    if (score.unfinished.empty()) continue;
    too_large |= !score.value.exact;
    timed_out |= score.unfinished.find("time budget") != std::string::npos;
    if (std::ranges::count(said, score.unfinished) > 0) continue;
    said.push_back(score.unfinished);
    std::string rules;
    for (const go::Score& other : solution.results) {
      if (other.unfinished == score.unfinished) rules += (rules.empty() ? "" : ", ") + to_string(other.rule);
    }
    complain(fmt::format("under {}: {}", rules, score.unfinished));
  }
  if (timed_out && !arguments.has("--time"))
    complain("that is the default time; allow more with --time, such as --time 1h");
  if (too_large) {
    complain(
        "this position is too large to solve within the budget, and the bounds shown are what was proved. "
        "For a local fight, try 'sanko life'");
  }
  return said.empty() ? Exit::answered : Exit::budget_spent;
}

Exit run(const Arguments& arguments) {
  const GoRules rules = read_go_rules(arguments);
  const std::optional<FigureFormat> format = read_figure_format(arguments);
  const std::optional<std::string> sgf = arguments.value("--sgf");
  const std::optional<std::string> proof = arguments.value("--proof");
  const bool all_moves = arguments.has("--all-moves");
  if (sgf) require_writable(*sgf);
  if (proof) require_writable(*proof);
  const go::Start start = read_start(arguments);
  go::Solution solution = go::solve(start, {rules.rules, read_komi(arguments, start), rules.suicide,
                                            all_moves || sgf, proof.has_value(), read_budget(arguments)});
  if (sgf) write_file(*sgf, go::to_sgf(start, solution));
  if (proof && !solution.proof.empty()) write_file(*proof, solution.proof);
  if (format)
    write_file(*arguments.value("--figure"), to_figure(solution_figure(start, solution, all_moves), *format));
  for (go::Score& score : solution.results) {
    if (!all_moves) score.first_moves.clear();
  }
  if (sgf != "-" && proof != "-") {
    if (arguments.has("--json")) {
      print_json(solution_json(solution, start.history.board().size(), all_moves));
    } else {
      print(solution_text(start, rules, solution));
    }
  }
  return report_unfinished(arguments, solution);
}

Command make_command() {
  return {"solve",
          "Prove the score of a Go position under each repetition rule",
          Subject::go,
          {position_options(),
           go_rule_options(),
           {komi_option(),
            first_option(),
            {"--all-moves", "", "Also give the score after every first move, on the board"},
            {"--sgf", "FILE", "Write best play, and the refutation of each other first move, as SGF"},
            figure_option(),
            proof_option(),
            json_option()},
           budget_options()},
          run};
}

const Registration registration(make_command);

}  // namespace
}  // namespace sanko::cli
