#include "go/position_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "sanko/error.hpp"
#include "sanko/printable.hpp"

namespace sanko::cli {

std::vector<Option> position_options() {
  return {{"GAME", "", "go:4x3, rows from the top such as go:X.O/..., an SGF file, or - with --format sgf"},
          {"--format", "NAME", "sgf, for standard input or a file with another extension"},
          {"--move", "N", "Take the position after this move of a record; 0 is the set-up"},
          {"--encoding", "NAME", "The character set of a record, if it does not say"}};
}

std::vector<Option> go_rule_options() {
  return {{"--rule", "RULE", "none, simple, positional, situational or natural; may be repeated", true},
          {"--rules", "NAME", "A rule set, such as Chinese, Japanese, AGA or Tromp-Taylor"},
          {"--suicide", "", "Allow the suicide of two stones or more"}};
}

Option komi_option() { return {"--komi", "K", "Points given to White (default: the record's, or 0)"}; }

go::StartOptions read_start_options(const Arguments& arguments) {
  const std::string format = arguments.value("--format").value_or("sgf");
  if (format != "sgf" && format != "SGF") {
    throw InputError(
        fmt::format("--format '{}': a Go position can be read only from sgf", printable(format)));
  }
  return {.move = read_number(arguments, "--move", 0, 100'000'000),
          .encoding = arguments.value("--encoding").value_or("")};
}

go::Start read_start(const Arguments& arguments, bool prefer_set_up) {
  go::StartOptions options = read_start_options(arguments);
  options.prefer_set_up = prefer_set_up;
  const std::optional<Player> first = read_first(arguments);
  go::Start start = go::load_start(*arguments.value("GAME"), options);
  start.to_move = first.value_or(start.to_move);
  if (start.history.moves() == 0) start.history = go::History(start.history.board(), start.to_move);
  for (const std::string& warning : start.warnings) complain(fmt::format("{}: {}", start.title, warning));
  return start;
}

GoRules read_go_rules(const Arguments& arguments) {
  GoRules chosen{read_rules(arguments), arguments.has("--suicide")};
  if (const std::optional<std::string> name = arguments.value("--rules")) {
    chosen.named = go::parse_rule_set(*name);
    chosen.suicide |= chosen.named->suicide;
    if (std::ranges::count(chosen.rules, chosen.named->repetition) == 0)
      chosen.rules.push_back(chosen.named->repetition);
  }
  return chosen;
}

double read_komi(const Arguments& arguments, const go::Start& start) {
  const std::optional<std::string> text = arguments.value("--komi");
  if (!text) return start.komi.value_or(0);
  double komi = 0;
  const char* const end = text->data() + text->size();
  const auto [stop, error] = std::from_chars(text->data() + (text->starts_with('+') ? 1 : 0), end, komi);
  if (error != std::errc{} || stop != end || text->starts_with("+-") || !(std::abs(komi) <= 10'000)) {
    throw InputError(
        fmt::format("--komi '{}': expected a number such as 7.5, of 10000 at most", printable(*text)));
  }
  return komi;
}

}  // namespace sanko::cli
