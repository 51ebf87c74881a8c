#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sanko/rule.hpp"

namespace sanko::go {

/// The parts of a Go rule set that decide which moves are legal.
struct RuleSet {
  Rule repetition;
  bool suicide = false;    ///< Whether a chain of two stones or more may remove itself.
  bool territory = false;  ///< Whether it counts territory rather than area.
  bool exact = true;       ///< False for Ing, whose ko rule `repetition` only approximates.
  std::string name;        ///< Such as "Japanese". May be empty in a rule set of your own.

  friend bool operator==(const RuleSet&, const RuleSet&) = default;
};

/// Japanese, Korean, Chinese, AGA, British, French, New Zealand, Tromp-Taylor and Ing.
std::span<const RuleSet> named_rule_sets();

/// The rule set that an SGF `RU` value names, in any of the usual spellings, KataGo's included.
std::optional<RuleSet> find_rule_set(std::string_view name);

/// The same, but throws InputError, which lists the names.
RuleSet parse_rule_set(std::string_view name);

}  // namespace sanko::go
