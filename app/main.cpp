#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <new>

#include "cli/command.hpp"
#include "cli/output_file.hpp"
#include "cli/terminal.hpp"
#include "sanko/error.hpp"
#include "sanko/printable.hpp"

namespace sanko::cli {
namespace {

bool takes(const Command& command, const std::string& name) {
  return std::ranges::any_of(command.options, [&](const std::vector<Option>& group) {
    return std::ranges::find(group, name, &Option::long_name) != group.end();
  });
}

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const CommandMaker make : registered_commands()) commands.push_back(make());
  std::ranges::sort(commands, {},
                    [](const Command& command) { return std::tie(command.name, command.subject); });
  return commands;
}

void declare(CLI::App& parser, const Option& option, const std::string& group) {
  if (parser.get_option_no_throw(option.long_name()) != nullptr) return;
  const bool operand = option.is_operand();
  if (!operand && option.value_name.empty()) {
    parser.add_flag(option.name)->description(option.help)->disable_flag_override()->group(group);
    return;
  }
  CLI::Option* const added = parser.add_option(option.name)->description(option.help)->required(operand);
  added->option_text(operand ? " " : option.value_name)->group(group);
  if (option.repeatable) added->take_all();
  if (option.repeatable && operand) added->expected(1, -1)->allow_extra_args();
}

void declare(CLI::App& program, const Command& command) {
  const auto known = program.get_subcommands([&](CLI::App* app) { return app->get_name() == command.name; });
  CLI::App* const parser =
      known.empty() ? program.add_subcommand(command.name, command.summary) : known.front();
  for (const std::vector<Option>& group : command.options) {
    for (const Option& option : group)
      declare(*parser, option, known.empty() ? "Options" : "For Go positions");
  }
}

Subject subject_of(const Arguments& arguments) {
  const std::string game = CLI::detail::to_lower(arguments.value("GAME").value_or(""));
  const std::optional<std::string> format = arguments.value("--format");
  const bool go =
      game.starts_with("go:") || (format ? CLI::detail::to_lower(*format) == "sgf" : game.ends_with(".sgf"));
  return go ? Subject::go : Subject::normal_play;
}

Exit dispatch(const CLI::App& parser, const std::vector<Command>& commands) {
  Arguments arguments;
  const auto given = parser.get_options([](const CLI::Option* option) { return option->count() > 0; });
  for (const CLI::Option* const option : given) arguments.set(option->get_name(), option->results());
  const Subject subject = subject_of(arguments);
  const char* const kind = subject == Subject::go ? "a Go position" : "a ko fight or a graph";
  const auto command = std::ranges::find_if(commands, [&](const Command& candidate) {
    return candidate.name == parser.get_name() &&
           (candidate.subject == Subject::anything || candidate.subject == subject);
  });
  if (command == commands.end())
    throw InputError(fmt::format("{} does not take {}", parser.get_name(), kind));
  for (const CLI::Option* const option : given) {
    if (!takes(*command, option->get_name())) {
      throw InputError(fmt::format("{} does not apply to {}", option->get_name(), kind));
    }
  }
  require_input_kept(*command, arguments);
  return command->run(arguments);
}

Exit run(int count, char** words) {
  CLI::App program("Exact answers about games in which positions can repeat. Try: sanko survey", "sanko");
  program.set_version_flag("--version", "sanko " SANKO_VERSION);
  program.require_subcommand(0, 1);
  const std::vector<Command> commands = all_commands();
  for (const Command& command : commands) declare(program, command);
  try {
    program.parse(count, words);
  } catch (const CLI::Success& request) {
    program.exit(request);
    return Exit::answered;
  } catch (const CLI::ParseError& error) {
    const std::string command =
        program.get_subcommands().empty() ? "" : program.get_subcommands()[0]->get_name() + " ";
    throw InputError(fmt::format("{}; see 'sanko {}--help'", printable(error.what()), command));
  }
  if (program.get_subcommands().empty()) throw InputError("name a command\n" + program.help());
  const Exit exit = dispatch(*program.get_subcommands().front(), commands);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    throw InputError("cannot write to standard output");
  return exit;
}

Exit run_and_report(int count, char** words) {
  try {
    return run(count, words);
  } catch (const BudgetError& error) {
    complain(error.what());
    return Exit::budget_spent;
  } catch (const std::bad_alloc&) {
    complain("the machine's memory ran out before the memory budget did; give a smaller --memory");
    return Exit::budget_spent;
  } catch (const std::exception& error) {
    complain(error.what());
    return Exit::bad_input;
  }
}

}  // namespace
}  // namespace sanko::cli

int main(int argc, char** argv) { return static_cast<int>(sanko::cli::run_and_report(argc, argv)); }
