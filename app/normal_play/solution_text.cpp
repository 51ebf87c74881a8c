#include "normal_play/solution_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "cli/terminal.hpp"
#include "normal_play/explain.hpp"

namespace sanko::cli {
namespace {

/// The results under one rule: one, or Black first and White first.
using RuleResults = std::span<const Result>;

std::vector<RuleResults> by_rule(const Solution& solution) {
  std::vector<RuleResults> groups;
  for (RuleResults rest = solution.results; !rest.empty(); rest = rest.subspan(groups.back().size())) {
    groups.push_back(rest.first(rest.size() > 1 && rest[1].rule == rest[0].rule ? 2 : 1));
  }
  return groups;
}

std::string_view meaning_of(Method method) {
  switch (method) {
    case Method::induction: return "plain induction, since play has no cycle";
    case Method::retrograde: return "retrograde analysis, working back from the ends";
    case Method::distances: return "counting the moves that a win needs";
    case Method::matching: return "maximum matching, since the moves can be undone";
    case Method::search: break;
  }
  return "search over the positions not yet visited";
}

std::string methods_cell(RuleResults results) {
  std::string cell;
  for (const Result& result : results) {
    if (!result.method || cell == to_string(*result.method)) continue;
    cell += fmt::format("{}{}", cell.empty() ? "" : ", ", to_string(*result.method));
  }
  return cell.empty() ? "-" : cell;
}

std::string endless_cell(RuleResults results) {
  if (std::ranges::count(results, true, &Result::can_be_endless) > 0) return "possible";
  return std::ranges::count(results, false, &Result::can_be_endless) == std::ssize(results) ? "impossible"
                                                                                            : "unknown";
}

void print_table(const std::vector<RuleResults>& groups) {
  std::vector<std::vector<std::string>> rows{{"rule"}};
  for (const Result& result : groups.front())
    rows[0].push_back(fmt::format("{} first", name_of(result.first)));
  rows[0].insert(rows[0].end(), {"endless play", "method"});
  for (const RuleResults results : groups) {
    std::vector<std::string>& row = rows.emplace_back(1, to_string(results[0].rule));
    for (const Result& result : results) row.emplace_back(to_string(result.result));
    row.insert(row.end(), {endless_cell(results), methods_cell(results)});
  }
  print(aligned(rows));
}

void print_result(const Result& result) {
  print(wrapped(result_sentence(result.first, result.result, result.line, result.line_is_shortest), 2));
  if (result.result == Label::tie &&
      (result.without_rule == Label::win || result.without_rule == Label::loss)) {
    print(wrapped(
        fmt::format("The counter turns a win into a tie: without it, {} wins.",
                    name_of(result.without_rule == Label::win ? result.first : opponent(result.first))),
        2));
  }
  if (result.line.positions.size() > 1 || result.line.loop) print(wrapped(line_text(result.line), 4));
}

std::size_t cycle_length(const Line& line) { return line.positions.size() - line.loop.value_or(0); }

void print_endless(RuleResults results) {
  const Result& shown = *std::ranges::min_element(results, {}, [](const Result& result) {
    return std::tuple(result.can_be_endless != true, cycle_length(result.cycle),
                      result.cycle.positions.size());
  });
  if (shown.can_be_endless != true) {
    if (endless_cell(results) == "impossible") print("  Every game ends under this rule.\n");
    return;
  }
  const bool is_the_line = shown.cycle.positions == shown.line.positions;
  print(wrapped(fmt::format("Play can be endless{}: {} cycle that the rule allows, with {} first, has {}{}",
                            shown.result == Label::drawn ? "" : ", though best play is not",
                            shown.cycle_is_shortest ? "the shortest" : "one", name_of(shown.first),
                            counted(cycle_length(shown.cycle), "move"), is_the_line ? ", as above." : "."),
                2));
  if (!is_the_line) print(wrapped(line_text(shown.cycle), 4));
}

void print_rule(const Game& game, RuleResults results) {
  print(fmt::format("\n{}: {}\n", to_string(results[0].rule), cli::meaning_of(results[0].rule)));
  std::string name;
  for (const Result& result : results) {
    print_result(result);
    if (name.empty()) name = known_name(game, result.rule, result.result);
  }
  if (!name.empty()) print(wrapped(name, 2));
  print_endless(results);
  std::optional<Method> said;
  for (const Result& result : results) {
    if (!result.method || result.method == said) continue;
    const bool differ = results.front().method != results.back().method;
    print(wrapped(
        fmt::format("Settled{} by {}.", differ ? fmt::format(", with {} first,", name_of(result.first)) : "",
                    meaning_of(*result.method)),
        2));
    said = result.method;
  }
}

}  // namespace

void print_solution(const Game& game, const Solution& solution) {
  const std::vector<RuleResults> groups = by_rule(solution);
  print(fmt::format("{}: the result for the player who moves first\n\n", game.title()));
  print_table(groups);
  for (const RuleResults results : groups) print_rule(game, results);
}

void print_truth(const Formula& formula, const Result& result) {
  if (result.result == Label::unknown) return print(fmt::format("{}: unknown\n", formula.game().title()));
  const bool holds = result.result == Label::win;
  print(fmt::format("{}: {}\n\n", formula.game().title(), holds));
  print(wrapped(
      fmt::format("The formula is {}: in its game of Geography, the player who picks the {} variables wins.",
                  holds, holds ? "existential" : "universal")));
  std::string values;
  for (const Assignment& chosen : formula.assignment(result.line)) {
    values += fmt::format("{}{}x{}={}", values.empty() ? "" : ", ", chosen.universal ? "∀" : "∃",
                          chosen.variable, chosen.value);
  }
  if (!values.empty()) {
    print(wrapped(fmt::format("Against one defence, the winning line gives values that {}:",
                              holds ? "satisfy every clause" : "falsify a clause")));
    print(wrapped(values, 2));
  }
  if (!result.line.positions.empty()) print("The line:\n" + wrapped(line_text(result.line), 2));
  print(wrapped(fmt::format("Settled by {}.", meaning_of(result.method.value_or(Method::search)))));
}

}  // namespace sanko::cli
