#include "sanko/label.hpp"

#include <fmt/core.h>

#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "normal_play/explain.hpp"
#include "normal_play/game_options.hpp"
#include "normal_play/label_json.hpp"
#include "sanko/error.hpp"

namespace sanko::cli {
namespace {

void print_text(const Game& game, Rule rule, const Labels& labels, std::optional<Player> only_first) {
  const LabelCounts counts = labels.counts();
  print(wrapped(fmt::format("{} under the rule {} ({})", game.title(), to_string(rule), meaning_of(rule))));
  print(fmt::format("\n{}, each with a label for Black to move and one for White:\n",
                    counted(counts.states, "state")));
  const std::size_t width = with_commas(2 * counts.states).size() + 2;
  const auto print_count = [&](std::uint64_t count, std::string_view meaning) {
    print(fmt::format("{:>{}} {}\n", with_commas(count), width, meaning));
  };
  print_count(counts.win, "win    the player to move can force a win");
  print_count(counts.loss, "loss   the opponent can");
  if (counts.tie > 0) print_count(counts.tie, "tie    best play ends level, by the rule");
  print_count(counts.drawn, "drawn  neither can force an end");

  for (const Player first : {Player::black, Player::white}) {
    if (only_first && first != only_first) continue;
    const Line line = labels.best_line(first);
    print('\n' + wrapped(result_sentence(first, labels.start(first), line, true)));
    if (line.positions.size() > 1 || line.loop) print(wrapped(line_text(line), 2));
  }
  const Label black = labels.start(Player::black);
  const Label white = labels.start(Player::white);
  const Outcome outcome = outcome_of(black, white);
  print('\n' +
        wrapped(fmt::format("Outcome: {}, so {} (Black first: {}; White first: {}).", to_string(outcome),
                            meaning_of(outcome), to_string(black), to_string(white))));
  const std::string name = known_name(game, rule, black == Label::drawn ? black : white);
  if (!name.empty()) print(wrapped(name));
}

Exit report_spent_budget(const Arguments& arguments, Rule rule, const BudgetError& error) {
  if (arguments.has("--json")) print_json(label_json(rule, std::nullopt, Label::unknown, Label::unknown));
  const bool stores_states = rule.kind != RuleKind::none && rule.kind != RuleKind::simple;
  complain(fmt::format(
      "{} before the state graph was labelled, so its labels are unknown.\n{}", error.what(),
      stores_states
          ? "Under this rule a state holds the play so far, and states multiply fast. To learn who\n"
            "wins without listing them, use 'sanko solve'; or raise --memory or --time."
          : "Raise --memory or --time, or try a smaller game."));
  return Exit::budget_spent;
}

Exit run(const Arguments& arguments) {
  const std::vector<Rule> rules = read_rules(arguments);
  if (rules.size() > 1) throw InputError("label takes one --rule; solve shows several side by side");
  const Rule rule = rules.empty() ? Rule{RuleKind::simple} : rules[0];
  const std::optional<Player> first = read_first(arguments);
  const std::optional<FigureFormat> format = read_figure_format(arguments);
  const std::optional<std::string> table = arguments.value("--labels");
  if (table) require_writable(*table);
  if (!format && (arguments.has("--deleted") || arguments.has("--rounds"))) {
    throw InputError("--deleted and --rounds change the figure, so they need --figure FILE");
  }
  try {
    const Game game = read_game(arguments);
    const Labels labels = label(game, {rule, arguments.has("--all"), read_budget(arguments)});
    if (table) write_file(*table, [&](std::ostream& out) { labels.write_csv(out); });
    if (format) {
      write_file(*arguments.value("--figure"),
                 labels.figure({*format, first, arguments.has("--deleted"), arguments.has("--rounds")}));
    }
    if (table == "-") return Exit::answered;
    if (arguments.has("--json")) {
      print_json(label_json(rule, labels.counts(), labels.start(Player::black), labels.start(Player::white)));
    } else {
      print_text(game, rule, labels, first);
    }
    return Exit::answered;
  } catch (const BudgetError& error) {
    return report_spent_budget(arguments, rule, error);
  }
}

Command make_command() {
  return {"label",
          "Build a game's state graph under one rule, and label all of it",
          Subject::normal_play,
          {game_options(),
           {{"--rule", "RULE",
             "none, simple (the default), positional, positional:N, situational, natural, threefold or "
             "counter:N"},
            {"--all", "", "Start from every position"},
            first_option(),
            {"--labels", "FILE", "Write every label, with its distance and a best move, as CSV"},
            figure_option(),
            {"--deleted", "", "In the figure, show the moves that the rule deleted"},
            {"--rounds", "", "In the figure, show backward induction round by round"},
            json_option()},
           budget_options()},
          run};
}

const Registration registration(make_command);

}  // namespace
}  // namespace sanko::cli
