#pragma once

#include <functional>

#include "check/normal_play/claim.hpp"

namespace sanko::checker {

/// A turn's number within its block.
using Member = std::uint32_t;

/// Turns that a proof treats together. Every move out of them has been shown to lose, and is left out.
struct Block {
  Graph moves;                 ///< Between members, each member's in ascending order.
  MeteredVector<Member> twin;  ///< The member that shares its visits, or `none`.
  std::uint32_t limit;         ///< How many visits they may have.
};

/// Records that the player to move wins, or loses, when play enters the block at a member.
using Conclude = std::function<void(Member, bool wins)>;

/// `mates` has `copies` entries for each member, each a number of a copy or `none`.
void check_matching(const Block& block, std::uint32_t copies, std::span<const std::uint32_t> mates,
                    const Conclude& conclude, const ProofReader& reader, const Meter& meter);

/// Reads the `enter` lines, and plays the strategy of each against every defence.
void check_strategies(const Block& block, const Conclude& conclude, ProofReader& reader, const Meter& meter);

}  // namespace sanko::checker
