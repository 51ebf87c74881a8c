#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "go/position_options.hpp"
#include "life/collection.hpp"
#include "life/options.hpp"
#include "life/report.hpp"
#include "sanko/error.hpp"

namespace sanko::cli {
namespace {

go::LifeProblem read_problem(const Arguments& arguments) {
  std::vector<go::LifeProblem> problems =
      go::load_life_problems(*arguments.value("GAME"), read_start_options(arguments));
  const std::optional<std::uint64_t> game = read_number(arguments, "--game", 1, problems.size());
  if (!game && problems.size() > 1) {
    complain(fmt::format(
        "the file has {} games, and this is the first; --game N picks another, and --check checks all",
        problems.size()));
  }
  go::LifeProblem problem = std::move(problems[static_cast<std::size_t>(game.value_or(1) - 1)]);
  for (const std::string& warning : problem.start.warnings) complain(problem.start.title + ": " + warning);
  return problem;
}

/// The main line for the side to move, or for the other side if only that one has a line to show.
std::string figure_of(const go::LifeAnswer& answer, FigureFormat format) {
  const go::LifeResult& result =
      *std::ranges::max_element(answer.results, {}, [&](const go::LifeResult& each) {
        return std::pair(!each.line.moves.empty(), each.first == answer.setting.to_move);
      });
  go::Diagram diagram = to_diagram(answer.setting, result.line);
  diagram.notes = {in_words(answer.setting, result)};
  if (const std::string end = in_words(answer.setting, result.line); !end.empty())
    diagram.notes.push_back(end);
  return to_figure(diagram, format);
}

Exit run(const Arguments& arguments) {
  std::error_code ignored;
  if (arguments.has("--check") || std::filesystem::is_directory(*arguments.value("GAME"), ignored)) {
    return check_collection(arguments);
  }
  const std::optional<FigureFormat> format = read_figure_format(arguments);
  const std::optional<std::string> sgf = arguments.value("--sgf");
  if (sgf) require_writable(*sgf);
  if (sgf && arguments.has("--status-only"))
    throw InputError("--sgf needs the moves, which --status-only leaves out");
  const go::LifeProblem problem = read_problem(arguments);
  const go::LifeOptions options = with_points(read_life_options(arguments), arguments, problem);
  const go::LifeAnswer answer = go::solve_life(problem, options);
  for (const std::string& warning : answer.setting.warnings) complain(answer.setting.title + ": " + warning);
  if (sgf != "-") {
    if (arguments.has("--json")) {
      print_json(life_json(answer.setting, answer.results));
    } else {
      print(life_text(answer, options));
    }
  }
  if (format) write_file(*arguments.value("--figure"), figure_of(answer, *format));
  if (sgf) write_file(*sgf, to_sgf(answer));
  if (answer.budget_spent.empty()) return Exit::answered;
  complain(answer.budget_spent);
  return Exit::budget_spent;
}

Command make_command() {
  std::vector<Option> position = position_options();
  position.front().help =
      "An SGF file, rows from the top such as go:X.O/..., or a folder of problems to check";
  std::vector<Option> rules = go_rule_options();
  rules.front().help = "simple (the default), positional, situational or natural; may be repeated";
  return {"life",
          "Life and death of a Go group, with ko and the threats that it needs",
          Subject::anything,
          {position,
           {{"--game", "N", "Which game of a file that has several"},
            {"--target", "POINTS",
             "A stone of the group, or several that must all survive (default: marked, or inferred)", true},
            {"--region", "POINTS",
             "Where play is allowed: points, rectangles such as A1:G4, or all (default: inferred)", true},
            first_option(),
            {"--threats", "B:W", "Also give the result with just these ko threats for Black and White"}},
           rules,
           {{"--check", "", "Check the answers that the file's variations give, as for a folder"},
            {"--status-only", "", "Leave out the best moves and the main line, which take longer"},
            {"--sgf", "FILE", "Write the right answers, and the refutation of each wrong first move"},
            figure_option(),
            json_option()},
           budget_options()},
          run};
}

const Registration registration(make_command);

}  // namespace
}  // namespace sanko::cli
