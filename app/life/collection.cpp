#include "life/collection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>

#include "go/position_options.hpp"
#include "life/options.hpp"
#include "life/report.hpp"
#include "sanko/error.hpp"
#include "sanko/printable.hpp"

namespace sanko::cli {
namespace {

namespace fs = std::filesystem;
using Kind = go::LifeCheck::Finding::Kind;

bool is_record(const fs::path& path) {
  std::string extension = path.extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  // macOS leaves a `._NAME` beside each file that it copies.
  return extension == ".sgf" && !path.filename().string().starts_with("._");
}

class Collection {
 public:
  explicit Collection(const Arguments& arguments)
      : arguments_(arguments),
        json_(arguments.has("--json")),
        start_options_(read_start_options(arguments)),
        options_(read_life_options(arguments)) {}

  Exit check(const std::string& path) {
    std::error_code ignored;
    const std::vector<std::string> files =
        fs::is_directory(path, ignored) ? records_in(path) : std::vector{path};
    if (files.empty() && errors_ == 0)
      throw InputError(printable(path) + ": there is no .sgf file in this folder");
    for (const std::string& file : files) check_file(file);
    if (!json_) print(summary());
    return errors_ > 0 ? Exit::bad_input : (unfinished_ > 0 ? Exit::budget_spent : Exit::answered);
  }

 private:
  std::vector<std::string> records_in(const std::string& top) {
    std::vector<std::string> files;
    for (std::vector<fs::path> folders{top}; !folders.empty();) {
      const fs::path folder = folders.back();
      folders.pop_back();
      std::error_code error;
      for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry);
           entry.increment(error)) {
        std::error_code ignored;
        if (entry->is_directory(ignored)) {
          if (!entry->is_symlink(ignored)) folders.push_back(entry->path());
        } else if (is_record(entry->path())) {
          files.push_back(entry->path().string());
        }
      }
      if (error) fail(folder.string(), printable(folder.string()) + ": " + error.message());
    }
    std::ranges::sort(files);
    return files;
  }

  void fail(const std::string& file, const std::string& message) {
    ++errors_;
    complain(message);
    if (json_) print_json({{"file", file}, {"error", message}});
  }

  void check_file(const std::string& file) {
    std::vector<go::LifeProblem> problems;
    try {
      problems = go::load_life_problems(file, start_options_);
    } catch (const InputError& error) {
      fail(file, error.what());
    }
    for (std::size_t game = 0; game < problems.size(); ++game) {
      const go::LifeProblem& problem = problems[game];
      try {
        for (const std::string& warning : problem.start.warnings)
          complain(problem.start.title + ": " + warning);
        report(file, game + 1, go::check_life(problem, with_points(options_, arguments_, problem)));
      } catch (const InputError& error) {
        fail(file, error.what());
      }
    }
  }

  void report(const std::string& file, std::size_t game, const go::LifeCheck& check) {
    ++problems_;
    for (std::size_t kind = 0; kind < counts_.size(); ++kind) {
      counts_[kind] +=
          std::ranges::count(check.findings, static_cast<Kind>(kind), &go::LifeCheck::Finding::kind) > 0;
    }
    for (const std::string& warning : check.setting.warnings) complain(check.setting.title + ": " + warning);
    if (!check.budget_spent.empty()) complain(check.setting.title + ": " + check.budget_spent);
    unfinished_ += !check.budget_spent.empty();
    sound_ += check.findings.empty() && check.budget_spent.empty();
    if (json_) return print_json(as_json(file, game, check));
    if (check.findings.empty()) return;
    std::string text = check.setting.title + '\n' + wrapped(describe(check.setting), 2);
    for (const go::LifeCheck::Finding& finding : check.findings) text += wrapped(finding.text, 2);
    print(text + wrapped(in_words(check.setting, check.result), 2) + '\n');
  }

  static Json as_json(const std::string& file, std::size_t game, const go::LifeCheck& check) {
    Json json{{"file", file}, {"game", game}};
    json.update(life_json(check.setting, {&check.result, 1}));
    json["complete"] = check.budget_spent.empty();
    json["findings"] = Json::array();
    for (const go::LifeCheck::Finding& finding : check.findings) {
      json["findings"].push_back({{"kind", to_string(finding.kind)},
                                  {"moves", move_names(finding.moves, check.setting.board.size())},
                                  {"text", finding.text}});
    }
    return json;
  }

  std::string summary() const {
    const std::array<std::pair<std::size_t, std::string_view>, 7> rows{
        {{sound_, "sound"},
         {counts_[0], "with an answer that fails"},
         {counts_[1], "with an answer that is only a ko"},
         {counts_[2], "with another solution"},
         {counts_[3], "with no answer that could be checked"},
         {unfinished_, "unfinished within the budget"},
         {errors_, "more that could not be read or set up"}}};
    std::string text = fmt::format("Checked {}\n", counted(problems_, "problem"));
    for (const auto& [number, what] : rows) {
      if (number > 0) text += fmt::format("{:>6} {}\n", with_commas(number), what);
    }
    return text;
  }

  const Arguments& arguments_;
  bool json_;
  go::StartOptions start_options_;
  go::LifeOptions options_;  ///< Read once, so that each problem has the whole of --time.
  std::size_t problems_ = 0;
  std::size_t sound_ = 0;
  std::size_t unfinished_ = 0;
  std::size_t errors_ = 0;
  std::array<std::size_t, 4> counts_{};  ///< Problems with each kind of finding.
};

}  // namespace

Exit check_collection(const Arguments& arguments) {
  for (const std::string_view name : {"--figure", "--sgf", "--status-only", "--game"}) {
    if (arguments.has(name))
      throw InputError(fmt::format("{} is for one problem, not for checking answers", name));
  }
  if (read_go_rules(arguments).rules.size() > 1)
    throw InputError("--rule: answers are checked under one rule at a time");
  return Collection(arguments).check(*arguments.value("GAME"));
}

}  // namespace sanko::cli
