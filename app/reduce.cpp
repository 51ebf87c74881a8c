#include <fmt/core.h>

#include <filesystem>

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "sanko/error.hpp"
#include "sanko/formula.hpp"
#include "sanko/printable.hpp"

namespace sanko::cli {
namespace {

std::string graph_text(const Formula& formula, const std::string& path) {
  const std::string extension = std::filesystem::path(path).extension().string();
  try {
    return formula.graph(extension.empty() ? "dot" : extension.substr(1));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}; for a picture, use --figure", printable(path), error.what()));
  }
}

void report(const Arguments& arguments, const Formula& formula) {
  const FormulaCounts counts = formula.counts();
  if (arguments.has("--json")) {
    return print_json({{"variables", counts.variables},
                       {"clauses", counts.clauses},
                       {"positions", counts.positions},
                       {"moves", counts.moves},
                       {"start", formula.game().start()}});
  }
  print(wrapped(fmt::format(
      "{} has {} and {}. Its Geography graph has {} and {}, and starts at '{}'. Under the rule positional, "
      "the "
      "first player wins it exactly when the formula is true.",
      formula.game().title(), counted(counts.variables, "variable"), counted(counts.clauses, "clause"),
      counted(counts.positions, "position"), counted(counts.moves, "move"), formula.game().start())));
}

Exit run(const Arguments& arguments) {
  const std::optional<FigureFormat> format = read_figure_format(arguments);
  std::optional<std::string> output = arguments.value("--output");
  if (!output && !format && !arguments.has("--json")) output = "-";
  if (output) require_writable(*output);
  const Formula formula = load_formula(arguments.value("FORMULA").value(), read_budget(arguments));
  if (output) write_file(*output, graph_text(formula, *output));
  if (format) write_file(*arguments.value("--figure"), formula.figure(*format));
  if (output != "-") report(arguments, formula);
  return Exit::answered;
}

Command make_command() {
  return {
      "reduce",
      "Turn a quantified Boolean formula into a game of Geography",
      Subject::anything,
      {{{"FORMULA", "", "A QDIMACS file, or - for standard input"},
        {"-o,--output", "GRAPH", "Write the graph as .dot, .csv or .tsv (default: DOT on standard output)"},
        figure_option(),
        json_option()},
       budget_options()},
      run};
}

const Registration registration(make_command);

}  // namespace
}  // namespace sanko::cli
