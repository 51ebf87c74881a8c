#pragma once

#include <vector>

#include "cli/command.hpp"
#include "sanko/game.hpp"

namespace sanko::cli {

/// GAME, --format, --start, --fill and --threats.
std::vector<Option> game_options();

Game read_game(const Arguments& arguments);

}  // namespace sanko::cli
