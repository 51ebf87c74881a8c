#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <ostream>

#include "audit/report.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "cli/terminal.hpp"
#include "sanko/error.hpp"
#include "sanko/printable.hpp"

namespace sanko::cli {
namespace {

class CsvReport : public AuditReport {
 public:
  CsvReport() { print(go::csv_header()); }
  void add(const go::GameAudit& game) override { print(go::csv_row(game)); }
};

class WarningsOnly : public AuditReport {
 public:
  void add(const go::GameAudit& game) override { print_warnings(game); }
};

std::unique_ptr<AuditReport> chosen_report(const Arguments& arguments) {
  if (arguments.value("--sgf") == "-") return std::make_unique<WarningsOnly>();
  if (arguments.has("--json")) return json_report();
  return arguments.has("--csv") ? std::make_unique<CsvReport>() : text_report();
}

go::AuditOptions read_options(const Arguments& arguments) {
  if ((arguments.has("--json") ? 1 : 0) + (arguments.has("--csv") ? 1 : 0) +
          (arguments.value("--sgf") == "-" ? 1 : 0) >
      1) {
    throw InputError("--json, --csv and '--sgf -' each write to standard output; choose one");
  }
  const std::optional<std::string> rules = arguments.value("--rules");
  if (const std::optional<std::string> path = arguments.value("--sgf")) require_writable(*path);
  return {.rules = rules ? std::optional(go::parse_rule_set(*rules)) : std::nullopt,
          .variations = arguments.has("--variations"),
          .annotate = arguments.has("--sgf"),
          .encoding = arguments.value("--encoding").value_or(""),
          .budget = read_budget(arguments)};
}

/// Keeps what --figure will draw: the first cycle, else the first other finding, else the first game's end.
class FigureChoice {
 public:
  void consider(const go::GameAudit& game) {
    if (rank_ == 0) {
      diagram_ = {
          .board = game.board, .title = "No repetition", .notes = {"The board at the end of the record."}};
      rank_ = 1;
    }
    for (const go::Finding& finding : game.findings) {
      const int rank = finding.type == go::FindingType::cycle ? 3 : 2;
      if (rank > rank_) choose(game, finding);
      rank_ = std::max(rank_, rank);
    }
  }

  void write(const std::string& path, FigureFormat format, bool many_games) const {
    if (rank_ == 0) return;
    write_file(path, go::to_figure(diagram_, format));
    if (many_games && rank_ > 1) complain("the figure shows " + games_name_);
  }

 private:
  void choose(const go::GameAudit& game, const go::Finding& finding) {
    const std::string text = go::describe(game, finding);
    diagram_ = finding.diagram;
    diagram_.title = text.substr(0, text.find('.'));
    if (finding.type == go::FindingType::cycle) {
      diagram_.notes.push_back(
          fmt::format("Move {} repeats the board after move {}.", finding.move, finding.repeats));
    }
    if (finding.ko_fight) diagram_.notes.push_back("As a ko fight: ko:" + finding.ko_fight->points);
    games_name_ = game_name(game);
  }

  go::Diagram diagram_;
  int rank_ = 0;
  std::string games_name_;
};

class AuditRun {
 public:
  explicit AuditRun(const Arguments& arguments)
      : arguments_(arguments),
        options_(read_options(arguments)),
        figure_format_(read_figure_format(arguments)),
        strict_(arguments.has("--strict")),
        report_(chosen_report(arguments)) {}

  Exit run() {
    if (const std::optional<std::string> path = arguments_.value("--sgf")) {
      write_file(*path, [&](std::ostream& stream) {
        sgf_ = &stream;
        audit_all();
        refuse_to_lose_games(*path);
      });
    } else {
      audit_all();
    }
    if (figure_format_) figure_.write(*arguments_.value("--figure"), *figure_format_, games_ > 1);
    if (unreadable_) return Exit::bad_input;
    if (illegal_) return Exit::rejected;
    return lacks_rules_ ? Exit::bad_input : Exit::answered;
  }

 private:
  void audit_all() {
    go::SkippedFiles skipped;
    try {
      skipped =
          go::audit_files(arguments_.values("PATH"), options_, [&](const go::GameAudit& game) { add(game); });
    } catch (const BudgetError& error) {
      report_->finish();
      throw BudgetError(
          fmt::format("{}; {} audited, and the rest unknown", error.what(), counted(games_, "game")));
    }
    report_->finish();
    if (skipped.count == 0) return;
    std::string names;
    for (const std::string& name : skipped.examples) names += (names.empty() ? "" : ", ") + printable(name);
    complain(fmt::format("skipped {} that {} no game record: {}{}", counted(skipped.count, "file"),
                         skipped.count == 1 ? "holds" : "hold", names,
                         skipped.count > skipped.examples.size() ? ", ..." : ""));
  }

  void add(const go::GameAudit& game) {
    report_->add(game);
    if (sgf_ != nullptr) *sgf_ << game.sgf;
    wrote_game_ = wrote_game_ || !game.sgf.empty();
    if (!game.error.empty()) {
      unreadable_ = true;
      output_is_unreadable_ = output_is_unreadable_ || is_the_output(game.file);
      return complain(fmt::format("{}: {}", game_name(game), game.error));
    }
    ++games_;
    if (figure_format_) figure_.consider(game);
    if (strict_ && game.judgement != go::Judgement::legal) enforce(game);
  }

  void enforce(const go::GameAudit& game) {
    std::string verdict;
    if (game.judgement == go::Judgement::illegal) {
      illegal_ = true;
      verdict =
          "is illegal under " + (game.rules ? printable(game.rules->name) + " rules" : "every rule set");
    } else if (game.rules) {
      verdict = fmt::format("cannot be judged by a replay under {} rules", game.rules->name);
    } else {
      lacks_rules_ = true;
      verdict = "is legal under some rule sets only, and the record names none that is known; give --rules";
    }
    complain(fmt::format("{}: move {} {}", game_name(game), game.judged_move, verdict));
  }

  bool is_the_output(const std::string& input) const {
    std::error_code ignored;
    return sgf_ != nullptr && std::filesystem::equivalent(input, *arguments_.value("--sgf"), ignored);
  }

  /// The output may replace the input only if all of it was read.
  void refuse_to_lose_games(const std::string& path) const {
    const bool is_named = std::ranges::any_of(arguments_.values("PATH"),
                                              [&](const std::string& input) { return is_the_output(input); });
    if (!wrote_game_ || output_is_unreadable_ || (unreadable_ && is_named)) {
      throw InputError(printable(path) + " was not written, since the input could not be read whole");
    }
  }

  const Arguments& arguments_;
  go::AuditOptions options_;
  std::optional<FigureFormat> figure_format_;
  bool strict_;
  std::unique_ptr<AuditReport> report_;
  FigureChoice figure_;
  std::ostream* sgf_ = nullptr;
  std::uint64_t games_ = 0;
  bool wrote_game_ = false;
  bool unreadable_ = false;
  bool output_is_unreadable_ = false;  ///< As an input, which it may be by lying in a folder.
  bool illegal_ = false;
  bool lacks_rules_ = false;
};

Command audit_command() {
  const std::vector<Option> own{
      {"PATH", "", "SGF files, folders, archives (gzip, zip, tar, 7z), or - for standard input", true},
      {"--rules", "NAME", "Rule by this set, such as Japanese, Chinese or AGA (default: each record's RU)"},
      {"--strict", "", "Exit with 1 if a move is illegal under that rule set"},
      {"--variations", "", "Audit every branch, not just the main line"},
      {"--encoding", "NAME", "Read text as this, such as GB18030 or Shift-JIS, whatever the record says"},
      {"--json", "", "Print a line of JSON for each game"},
      {"--csv", "", "Print a row of CSV for each game"},
      {"--sgf", "FILE", "Write the games again, with comments at the findings"},
      figure_option()};
  return {.name = "audit",
          .summary = "Find the repetitions in Go game records, and say what each rule set makes of them",
          .options = {own, budget_options()},
          .run = [](const Arguments& arguments) { return AuditRun(arguments).run(); }};
}

const Registration registration(audit_command);

}  // namespace
}  // namespace sanko::cli
