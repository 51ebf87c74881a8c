#pragma once

#include <string>
#include <vector>

namespace sanko {

/// What the checker made of a proof. docs/proofs.md describes the format.
struct ProofVerdict {
  bool accepted = false;
  std::string reason;               ///< Why it was rejected, with the line.
  std::vector<std::string> proved;  ///< A sentence for each claim. Empty unless the whole proof holds.
};

}  // namespace sanko
