#pragma once

// Options that several commands share. Each reader throws InputError, naming the option.

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "cli/command.hpp"
#include "sanko/budget.hpp"
#include "sanko/figure_format.hpp"
#include "sanko/player.hpp"
#include "sanko/rule.hpp"

namespace sanko::cli {

Option json_option();
Option figure_option();
Option first_option();

/// --time, --memory and --threads.
std::vector<Option> budget_options();

/// The time is what is left of --time now, so read it afresh for each call. Progress goes to a terminal.
Budget read_budget(const Arguments& arguments);

/// Every --rule, in order and without repeats. A value may be a list with commas.
std::vector<Rule> read_rules(const Arguments& arguments);

std::optional<Player> read_first(const Arguments& arguments);

/// --threats B:W, Black's and then White's.
std::optional<std::pair<std::uint32_t, std::uint32_t>> read_threats(const Arguments& arguments);

std::optional<std::uint64_t> read_number(const Arguments& arguments, std::string_view name,
                                         std::uint64_t least, std::uint64_t most);

/// The format of --figure. Call it before long work: it also checks that the file can be written.
std::optional<FigureFormat> read_figure_format(const Arguments& arguments);

}  // namespace sanko::cli
