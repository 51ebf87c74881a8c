#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sanko/budget.hpp"
#include "sanko/player.hpp"

namespace sanko::cli {

/// Whether standard error is a terminal.
bool shows_progress();

/// Rewrites the progress line on standard error.
void show_progress(const Progress& progress);

/// Writes results to standard output, clearing the progress line first. Users' text in it must have gone
/// through printable().
void print(std::string_view text);

/// Writes "sanko: message" to standard error.
void complain(std::string_view message);

/// Prose broken into lines for a terminal, each indented, with a final line break.
std::string wrapped(std::string_view prose, std::size_t indent = 0);

/// Rows of ASCII cells as a table, with each column aligned left.
std::string aligned(const std::vector<std::vector<std::string>>& rows);

/// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);

/// "1 move", "2 moves".
std::string counted(std::uint64_t number, std::string_view noun);

/// "Black" or "White".
std::string_view name_of(Player player);

}  // namespace sanko::cli
