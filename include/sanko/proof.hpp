#pragma once

#include <string>
#include <vector>

#include "sanko/budget.hpp"

namespace sanko {

/// What the checker made of a proof. docs/proofs.md describes the format.
struct ProofVerdict {
  bool accepted = false;
  std::string reason;               ///< Why it was rejected, with the line.
  std::vector<std::string> proved;  ///< A sentence for each claim. Empty unless the whole proof holds.
};

/// The text of a proof file, or with `-` of standard input, as UTF-8. Throws InputError, or BudgetError.
std::string read_proof(const std::string& path, const Budget& budget = {});

}  // namespace sanko
