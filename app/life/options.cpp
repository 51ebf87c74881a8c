#include "life/options.hpp"

#include <fmt/core.h>

#include "cli/options.hpp"
#include "go/position_options.hpp"
#include "sanko/error.hpp"

namespace sanko::cli {
namespace {

std::vector<go::Point> read_points(const Arguments& arguments, std::string_view name,
                                   const go::Start& start) {
  std::vector<go::Point> points;
  for (const std::string& list : arguments.values(name)) {
    try {
      for (const go::Point point : go::parse_points(list, start.history.board().size()))
        points.push_back(point);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}: {}", start.title, name, error.what()));
    }
  }
  return points;
}

}  // namespace

go::LifeOptions read_life_options(const Arguments& arguments) {
  const GoRules rules = read_go_rules(arguments);
  go::LifeOptions options{.rules = rules.rules, .first = read_first(arguments), .suicide = rules.suicide};
  if (const auto threats = read_threats(arguments)) options.threats = {threats->first, threats->second};
  options.status_only = arguments.has("--status-only");
  options.variations = arguments.has("--sgf");
  options.budget = read_budget(arguments);
  return options;
}

go::LifeOptions with_points(go::LifeOptions options, const Arguments& arguments,
                            const go::LifeProblem& problem) {
  if (!problem.error.empty()) throw InputError(problem.error);
  options.targets = read_points(arguments, "--target", problem.start);
  options.region = read_points(arguments, "--region", problem.start);
  return options;
}

}  // namespace sanko::cli
