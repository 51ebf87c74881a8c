#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "go/life/enclosure.hpp"
#include "go/life/fight.hpp"

namespace sanko::life {

/// A question as a player would put it, such as "does this group live?". It has terms of several widths.
struct Subject {
  enum class Kind : std::uint8_t {
    group,       ///< An enclosed group lives or dies.
    chase,       ///< Stones in the open are captured or escape.
    connection,  ///< Two stones are joined or cut.
    fixed,       ///< The region is given, or closed.
  };

  Kind kind = Kind::group;
  Points targets;
  go::LifeGoal goal = go::LifeGoal::all;
  Enclosure enclosure;  ///< For `fixed`, its inside is the region.
  Points stake;         ///< The stones that stand or fall with the targets.
  Points lost;          ///< As in Terms.
};

/// The terms to solve it on. None if there are none of this width, or they need too many cells.
std::optional<Terms> terms_of(const go::Board& board, const Subject& subject, unsigned width);

/// Terms that are harder on one side than those of this width, for testing its success.
std::optional<Terms> terms_against(const go::Board& board, const Subject& subject, unsigned width, Side side);

/// The same group, asked whether any of it lives. A lone stone beside a gap is left out, since it may run
/// away without the rest. None if that leaves one chain.
std::optional<Subject> any_part_of(const go::Board& board, Subject group);

/// The ways to ask about these targets, the likeliest first. `options` gives the goal, the region and
/// `closed`.
std::vector<Subject> subjects_for(const go::Board& board, const Points& targets,
                                  const go::LifeOptions& options);

/// Every group and weak chain that a problem on this board might be about, the largest stake first.
std::vector<Subject> subjects_on(const go::Board& board, const go::LifeOptions& options);

}  // namespace sanko::life
