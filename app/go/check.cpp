#include "cli/options.hpp"
#include "cli/proof.hpp"
#include "go/position_options.hpp"
#include "sanko/go_solve.hpp"

namespace sanko::cli {
namespace {

Exit run(const Arguments& arguments) {
  const bool suicide = read_go_rules(arguments).suicide;
  const go::Start start = read_start(arguments);
  // A claim is about area and names its first player, so --komi and --first change nothing. They are taken
  // so that the position may be given just as it was to solve.
  read_komi(arguments, start);
  return report_verdict(arguments, go::check(start, read_proof(arguments), suicide, read_budget(arguments)));
}

Command make_command() {
  std::vector<Option> rules = go_rule_options();
  std::erase_if(rules, [](const Option& option) { return option.name == "--rule"; });
  return {"check",
          std::string(check_summary),
          Subject::go,
          {position_options(),
           {proof_operand()},
           rules,
           {komi_option(), first_option(), json_option()},
           budget_options()},
          run};
}

const Registration registration(make_command);

}  // namespace
}  // namespace sanko::cli
