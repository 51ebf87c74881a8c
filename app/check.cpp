#include "cli/options.hpp"
#include "cli/proof.hpp"
#include "normal_play/game_options.hpp"
#include "sanko/solve.hpp"

namespace sanko::cli {
namespace {

Exit run(const Arguments& arguments) {
  const std::string proof = read_proof(arguments);
  const Game game = read_game(arguments);
  return report_verdict(arguments, check(game, proof, read_budget(arguments)));
}

Command make_command() {
  return {"check",
          std::string(check_summary),
          Subject::normal_play,
          {game_options(), {proof_operand(), json_option()}, budget_options()},
          run};
}

const Registration registration(make_command);

}  // namespace
}  // namespace sanko::cli
