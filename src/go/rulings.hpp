#pragma once

#include <optional>

#include "sanko/audit.hpp"

namespace sanko::go {

/// Reads only the finding's type, kind and first illegal moves.
Judgement judge(const Finding& finding, const RuleSet& rules);

/// With no rule set: what the named ones agree on, else `undecided`.
Judgement judge(const Finding& finding, const std::optional<RuleSet>& rules);

/// Throws InputError unless the rule set's repetition rule is one that an audit follows.
void require_auditable(const RuleSet& rules);

}  // namespace sanko::go
