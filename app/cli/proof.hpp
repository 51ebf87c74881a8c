#pragma once

// What `solve --proof` and `check` share between normal play and Go.

#include "cli/command.hpp"
#include "sanko/proof.hpp"

namespace sanko::cli {

inline constexpr std::string_view check_summary = "Verify a proof that 'solve --proof' wrote";

Option proof_option();
Option proof_operand();

/// The text of the PROOF operand.
std::string read_proof(const Arguments& arguments);

/// Prints what was proved, or why the proof was rejected.
Exit report_verdict(const Arguments& arguments, const ProofVerdict& verdict);

}  // namespace sanko::cli
