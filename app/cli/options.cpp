#include "cli/options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <sstream>

#include "cli/output_file.hpp"
#include "cli/terminal.hpp"
#include "sanko/error.hpp"
#include "sanko/printable.hpp"

namespace sanko::cli {
namespace {

[[noreturn]] void refuse(std::string_view name, std::string_view value, std::string_view wanted) {
  throw InputError(fmt::format("{} '{}': expected {}", name, printable(value), wanted));
}

std::string lowered(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

std::optional<std::uint64_t> whole_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && stop == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// A positive number followed by one of the units.
std::optional<double> read_quantity(const Arguments& arguments, std::string_view name,
                                    const std::map<std::string, double>& units, std::string_view wanted) {
  const std::optional<std::string> text = arguments.value(name);
  if (!text) return std::nullopt;
  double number = 0;
  const auto [stop, error] = std::from_chars(text->data(), text->data() + text->size(), number);
  const auto unit = units.find(lowered(stop));
  if (error != std::errc{} || unit == units.end() || !(number > 0 && number * unit->second < 1e18)) {
    refuse(name, *text, wanted);
  }
  return number * unit->second;
}

std::map<std::string, double> memory_units() {
  std::map<std::string, double> units{{"", 1}, {"b", 1}};
  double bytes = 1;
  for (const std::string prefix : {"k", "m", "g", "t"}) {
    bytes *= 1024;
    units[prefix] = units[prefix + "b"] = units[prefix + "ib"] = bytes;
  }
  return units;
}

}  // namespace

Option json_option() { return {"--json", "", "Print JSON in place of the text for people"}; }

Option figure_option() { return {"--figure", "FILE", "Draw a picture: .svg, .png, .pdf or .dot"}; }

Option first_option() { return {"--first", "PLAYER", "Who moves first: black or white"}; }

std::vector<Option> budget_options() {
  return {{"--time", "TIME", "Stop after this long, such as 30s, 5m or 2h"},
          {"--memory", "SIZE", "Use at most this much, such as 500M or 2G (default: half of the machine's)"},
          {"--threads", "N", "Use this many threads (default: one for each core)"}};
}

Budget read_budget(const Arguments& arguments) {
  using Seconds = std::chrono::duration<double>;
  static const auto started = std::chrono::steady_clock::now();
  const std::map<std::string, double> time_units{{"", 1},   {"ms", 0.001}, {"s", 1},
                                                 {"m", 60}, {"min", 60},   {"h", 3600}};
  Budget budget;
  if (const auto seconds = read_quantity(arguments, "--time", time_units, "a time such as 30s, 5m or 2h")) {
    const auto spent =
        std::chrono::floor<std::chrono::duration<int, std::deci>>(std::chrono::steady_clock::now() - started);
    budget.time = std::max<Seconds>(Seconds(*seconds) - spent, Seconds(0));
  }
  if (const auto bytes = read_quantity(arguments, "--memory", memory_units(), "a size such as 500M or 2G")) {
    budget.memory = static_cast<std::uint64_t>(*bytes);
  }
  budget.threads = static_cast<unsigned>(read_number(arguments, "--threads", 1, 256).value_or(0));
  if (shows_progress()) budget.on_progress = show_progress;
  return budget;
}

std::vector<Rule> read_rules(const Arguments& arguments) {
  std::vector<Rule> rules;
  for (const std::string& list : arguments.values("--rule")) {
    std::istringstream names(list + ',');
    for (std::string name; std::getline(names, name, ',');) {
      const Rule rule = parse_rule(name);
      if (std::ranges::find(rules, rule) == rules.end()) rules.push_back(rule);
    }
  }
  return rules;
}

std::optional<Player> read_first(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.value("--first");
  if (!text) return std::nullopt;
  const std::string name = lowered(*text);
  if (name == "black" || name == "b" || name == "left") return Player::black;
  if (name == "white" || name == "w" || name == "right") return Player::white;
  refuse("--first", *text, "black or white");
}

std::optional<std::pair<std::uint32_t, std::uint32_t>> read_threats(const Arguments& arguments) {
  constexpr std::uint64_t most = 1'000'000;
  const std::optional<std::string> text = arguments.value("--threats");
  if (!text) return std::nullopt;
  const std::size_t colon = text->find(':');
  const auto black = whole_number(text->substr(0, colon));
  const auto white = whole_number(colon == std::string::npos ? "" : text->substr(colon + 1));
  if (!black || !white || *black > most || *white > most) {
    refuse("--threats", *text, "Black's and White's numbers, such as 2:1, each a million at most");
  }
  return std::pair(static_cast<std::uint32_t>(*black), static_cast<std::uint32_t>(*white));
}

std::optional<std::uint64_t> read_number(const Arguments& arguments, std::string_view name,
                                         std::uint64_t least, std::uint64_t most) {
  const std::optional<std::string> text = arguments.value(name);
  if (!text) return std::nullopt;
  const std::optional<std::uint64_t> number = whole_number(*text);
  if (!number || *number < least || *number > most) {
    refuse(name, *text, fmt::format("a whole number from {} to {}", least, most));
  }
  return number;
}

std::optional<FigureFormat> read_figure_format(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.value("--figure");
  if (!path) return std::nullopt;
  const FigureFormat format = figure_format(*path);
  require_writable(*path);
  return format;
}

}  // namespace sanko::cli
