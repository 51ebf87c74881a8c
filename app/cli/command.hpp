#pragma once

// A command declares its options and registers itself, so a new command is one new file.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sanko::cli {

enum class Exit : std::uint8_t { answered = 0, rejected = 1, bad_input = 2, budget_spent = 3 };

struct Option {
  std::string name;        ///< `--rule`, `-o,--output`, or an operand in capitals such as `GAME`
  std::string value_name;  ///< Empty for a flag or an operand; FILE or GRAPH for a file to write.
  std::string help;
  bool repeatable = false;

  std::string long_name() const { return name.substr(name.find(',') + 1); }
  bool is_operand() const { return !name.starts_with('-'); }
  bool is_output() const { return value_name == "FILE" || value_name == "GRAPH"; }
};

/// What the user typed, by long name (`--output`) or operand name (`GAME`). Operands are always present.
class Arguments {
 public:
  void set(const std::string& name, std::vector<std::string> values) { given_[name] = std::move(values); }

  bool has(std::string_view name) const { return given_.contains(name); }

  std::optional<std::string> value(std::string_view name) const {
    const auto found = given_.find(name);
    return found == given_.end() ? std::nullopt : std::optional(found->second.back());
  }

  std::vector<std::string> values(std::string_view name) const {
    const auto found = given_.find(name);
    return found == given_.end() ? std::vector<std::string>{} : found->second;
  }

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> given_;
};

/// Two commands may share a name if one is for Go positions and the other for normal play. GAME picks
/// between them, and an option that only the other one takes is refused.
enum class Subject : std::uint8_t { anything, normal_play, go };

struct Command {
  std::string name;
  std::string summary;
  Subject subject = Subject::anything;
  std::vector<std::vector<Option>> options;  ///< In groups, so that shared ones can be named whole.

  /// May throw InputError or BudgetError, which become the message and the exit code.
  Exit (*run)(const Arguments&) = nullptr;
};

using CommandMaker = Command (*)();

inline std::vector<CommandMaker>& registered_commands() {
  static std::vector<CommandMaker> makers;
  return makers;
}

/// Define one at namespace scope: `const Registration registration(make_command);`.
struct Registration {
  explicit Registration(CommandMaker maker) { registered_commands().push_back(maker); }
};

}  // namespace sanko::cli
