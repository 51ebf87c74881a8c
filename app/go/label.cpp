#include <fmt/core.h>

#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "go/position_options.hpp"
#include "normal_play/explain.hpp"
#include "normal_play/label_json.hpp"
#include "sanko/error.hpp"
#include "sanko/go_label.hpp"

namespace sanko::cli {
namespace {

void print_text(const go::Start& start, const go::LabelOptions& options, const go::Labelling& labels,
                std::optional<Player> only_first) {
  const LabelCounts& counts = labels.counts;
  print(wrapped(fmt::format("{} under the rule {} ({}), komi {:.10g}, area scoring", start.title,
                            to_string(options.rule), meaning_of(options.rule), options.komi)));
  print('\n' + wrapped(fmt::format(
                   "{} of board, ko ban and passes, each with a label for Black to move and one for White:",
                   counted(counts.states, "state"))));
  const std::size_t width = with_commas(2 * counts.states).size() + 2;
  for (const auto& [count, meaning] :
       {std::pair(counts.win, "win    the player to move can force a winning score"),
        std::pair(counts.loss, "loss   the opponent can"),
        std::pair(counts.tie, "tie    each can force an end that is level with komi"),
        std::pair(counts.drawn, "drawn  best play never ends: no result")}) {
    print(fmt::format("{:>{}} {}\n", with_commas(count), width, meaning));
  }
  print("\n");
  if (only_first != Player::white) print(fmt::format("Black first: {}\n", to_string(labels.black_first)));
  if (only_first != Player::black) print(fmt::format("White first: {}\n", to_string(labels.white_first)));
  const Outcome outcome = outcome_of(labels.black_first, labels.white_first);
  print(
      wrapped(fmt::format("Outcome: {}. 'sanko solve' gives the score and best play.", to_string(outcome))));
}

Exit run(const Arguments& arguments) {
  const GoRules rules = read_go_rules(arguments);
  if (rules.rules.size() > 1) throw InputError("label takes one rule; solve shows several side by side");
  const std::optional<std::string> table = arguments.value("--labels");
  if (table) require_writable(*table);
  const go::Start start = read_start(arguments);
  go::LabelOptions options{rules.rules.empty() ? Rule{} : rules.rules[0], read_komi(arguments, start),
                           rules.suicide, nullptr, read_budget(arguments)};
  try {
    go::Labelling labels;
    if (table) {
      write_file(*table, [&](std::ostream& out) {
        options.csv = &out;
        labels = go::label(start, options);
      });
    } else {
      labels = go::label(start, options);
    }
    if (table == "-") return Exit::answered;
    if (arguments.has("--json")) {
      print_json(label_json(options.rule, labels.counts, labels.black_first, labels.white_first));
    } else {
      print_text(start, options, labels, read_first(arguments));
    }
    return Exit::answered;
  } catch (const BudgetError& error) {
    if (arguments.has("--json"))
      print_json(label_json(options.rule, std::nullopt, Label::unknown, Label::unknown));
    complain(fmt::format(
        "{}, so the labels are unknown. 'sanko solve' reaches further, and 'sanko life' takes a local fight",
        error.what()));
    return Exit::budget_spent;
  }
}

Command make_command() {
  return {"label",
          "Label every state of a small Go board",
          Subject::go,
          {position_options(),
           go_rule_options(),
           {komi_option(), first_option(), {"--labels", "FILE", "Write every label as CSV"}, json_option()},
           budget_options()},
          run};
}

const Registration registration(make_command);

}  // namespace
}  // namespace sanko::cli
