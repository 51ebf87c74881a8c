#include "sanko/survey.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "normal_play/explain.hpp"
#include "normal_play/label_json.hpp"

namespace sanko::cli {
namespace {

Outcome outcome_in(const SurveyCell& cell) { return outcome_of(cell.black_first, cell.white_first); }

std::string outcome_text(const SurveyCell& cell) {
  return fmt::format("{} ({}/{})", to_string(outcome_in(cell)), to_string(cell.black_first),
                     to_string(cell.white_first));
}

std::string counts_text(const SurveyCell& cell) {
  if (!cell.counts) return "too large to label";
  const std::string states = counted(cell.counts->states, "state");
  if (cell.counts->drawn == 0) return states + ", settled";
  return fmt::format("{}, {} of {} drawn", states, with_commas(cell.counts->drawn),
                     with_commas(2 * cell.counts->states));
}

void print_text(const Survey& table) {
  std::vector<std::vector<std::string>> rows{{table.fill ? "kos, with fill" : "kos"}};
  for (const Rule rule : table.rules) rows[0].push_back(to_string(rule));
  std::set<Outcome> outcomes;
  for (std::size_t i = 0; i < table.cells.size(); ++i) {
    const SurveyCell& cell = table.cells[i];
    if (i % table.rules.size() == 0) rows.insert(rows.end(), {{cell.points}, {""}});
    rows[rows.size() - 2].push_back(outcome_text(cell));
    rows.back().push_back(counts_text(cell));
    outcomes.insert(outcome_in(cell));
  }
  print(aligned(rows));
  print(
      "\nEach B or W is a ko that Black or White holds. A move takes a ko, and a player with no move "
      "loses.\n");
  for (const Rule rule : table.rules) print(fmt::format("  {}: {}\n", to_string(rule), meaning_of(rule)));
  print("In brackets is the result for Black moving first, then for White moving first.\n");
  for (const Outcome outcome : outcomes)
    print(fmt::format("  {}: {}\n", to_string(outcome), meaning_of(outcome)));
  print("A state has a label for each player to move. Settled means that no label is drawn.\n");
}

Exit run(const Arguments& arguments) {
  const std::optional<FigureFormat> format = read_figure_format(arguments);
  const auto kos = static_cast<unsigned>(read_number(arguments, "--kos", 1, 29).value_or(3));
  const Survey table = survey({kos, arguments.has("--fill"), read_rules(arguments), read_budget(arguments)});
  if (format) write_file(*arguments.value("--figure"), figure(table, *format));
  if (arguments.has("--json")) {
    Json rows = Json::array();
    for (const SurveyCell& cell : table.cells) {
      rows.push_back({{"points", cell.points}});
      rows.back().update(label_json(cell.rule, cell.counts, cell.black_first, cell.white_first));
    }
    print_json({{"rows", rows}});
  } else {
    print_text(table);
  }
  const auto unknown =
      std::ranges::find_if(table.cells, [](const SurveyCell& cell) { return !cell.spent_budget.empty(); });
  if (unknown == table.cells.end()) return Exit::answered;
  complain(fmt::format("{}, first at ko:{} under {}", unknown->spent_budget, unknown->points,
                       to_string(unknown->rule)));
  return Exit::budget_spent;
}

Command make_command() {
  return {"survey",
          "Tabulate ko fights of 1 to N points against repetition rules",
          Subject::anything,
          {{{"--kos", "N", "The largest fight (default: 3)"},
            {"--fill", "", "A player may fill a point that they hold"},
            {"--rule", "RULE", "A column; may be repeated (default: none, simple and positional)", true},
            figure_option(),
            json_option()},
           budget_options()},
          run};
}

const Registration registration(make_command);

}  // namespace
}  // namespace sanko::cli
