#pragma once

// Options that the commands for Go positions share. Each reader throws InputError, naming the option.

#include <optional>
#include <vector>

#include "cli/command.hpp"
#include "sanko/go_position.hpp"

namespace sanko::cli {

/// GAME, --format, --move and --encoding.
std::vector<Option> position_options();

/// --rule, which may be repeated, --rules and --suicide.
std::vector<Option> go_rule_options();

Option komi_option();

/// Checks --format, and reads --move and --encoding.
go::StartOptions read_start_options(const Arguments& arguments);

/// Loads GAME with --first to move, and reports the record's warnings on standard error.
go::Start read_start(const Arguments& arguments, bool prefer_set_up = false);

struct GoRules {
  std::vector<Rule> rules;  ///< Every --rule, and then that of --rules. Empty if neither is given.
  bool suicide = false;     ///< By --suicide or --rules.
  std::optional<go::RuleSet> named;
};

GoRules read_go_rules(const Arguments& arguments);

/// --komi, or else the record's, or else 0.
double read_komi(const Arguments& arguments, const go::Start& start);

}  // namespace sanko::cli
