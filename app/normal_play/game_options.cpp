#include "normal_play/game_options.hpp"

#include "cli/options.hpp"

namespace sanko::cli {

std::vector<Option> game_options() {
  return {{"GAME", "",
           "ko:BWB, ko:5, go:4x3, a .dot, .csv, .tsv, .txt, .qdimacs or .sgf file, or - for standard input"},
          {"--format", "NAME", "Read GAME as if it had this extension"},
          {"--start", "NAME", "Graph files: start from this position"},
          {"--fill", "", "Ko fights: a player may fill a point that they hold"},
          {"--threats", "B:W", "Ko fights: Black's and White's numbers of ko threats"}};
}

Game read_game(const Arguments& arguments) {
  const auto [black_threats, white_threats] = read_threats(arguments).value_or(std::pair(0U, 0U));
  return load_game(arguments.value("GAME").value(),
                   {.ko = {arguments.has("--fill"), black_threats, white_threats},
                    .start = arguments.value("--start"),
                    .format = arguments.value("--format").value_or(""),
                    .budget = read_budget(arguments)});
}

}  // namespace sanko::cli
