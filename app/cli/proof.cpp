#include "cli/proof.hpp"

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "sanko/error.hpp"
#include "sanko/printable.hpp"

namespace sanko::cli {

Option proof_option() {
  return {"--proof", "FILE", "Write a proof of every result, which 'sanko check' verifies"};
}

Option proof_operand() { return {"PROOF", "", "A file from 'solve --proof', or - for standard input"}; }

std::string read_proof(const Arguments& arguments) {
  const std::string path = arguments.value("PROOF").value();
  if (path == "-" && arguments.value("GAME") == "-")
    throw InputError("GAME and PROOF cannot both be standard input");
  return sanko::read_proof(path, read_budget(arguments));
}

Exit report_verdict(const Arguments& arguments, const ProofVerdict& verdict) {
  if (arguments.has("--json")) {
    print_json({{"accepted", verdict.accepted},
                {"proved", verdict.proved},
                {"reason", verdict.accepted ? Json() : Json(verdict.reason)}});
  } else if (verdict.accepted) {
    print("The proof holds. It shows:\n");
    for (const std::string& sentence : verdict.proved) print(wrapped(sentence, 2));
  } else {
    print(wrapped("The proof is rejected. " + printable(arguments.value("PROOF").value()) + ": " +
                  verdict.reason));
  }
  return verdict.accepted ? Exit::answered : Exit::rejected;
}

}  // namespace sanko::cli
