#pragma once

// Builds the proof of a state from the proofs of its moves. A win needs one move. A loss needs a refutation
// of every move, but with relevance zones (zone.hpp) one refutation serves all the moves outside its zone.

#include <cstdint>
#include <optional>
#include <span>

#include "go/life/eyes.hpp"
#include "go/life/proof.hpp"

namespace sanko::life {

/// One move from the state being searched, and what is known of it.
struct Choice {
  enum class Status : std::uint8_t {
    open,
    solved,
    covered,  ///< It lies outside the zone of a wasted move, and so fails to the same refutation.
    banned,
    dropped,  ///< It was only a short cut, and has failed.
  };

  Step step;
  Proof proof;  ///< Of the state that it leaves. If banned, only `relies_on` counts.
  Costs costs{};
  Set changed = 0;  ///< The cell played and the stones captured.

  Set walled_off = 0;  ///< The cells that it cuts off from the targets. `step` shows them as wall.
  Status status = Status::open;

  /// Under superko: it spends a threat, or may lead back to an earlier position. Even outside a zone such a
  /// move is not as good as a pass, so it needs a refutation of its own.
  bool revisits = false;

  bool is_short_cut = false;    ///< A pass that may ease a proof, but never needs a refutation.
  bool unseen = false;          ///< Its costs are still to be guessed.
  std::optional<Side> leaning;  ///< Who won it in another question.

  /// Whether this refuted move changed nothing that its refutation needs, and so was as good as a pass.
  bool wasted() const { return (changed & proof.zone) == 0 && !step.threat && !revisits; }
};

struct Choices {
  const FightPath& line;
  std::span<const Choice> all;
  Set suicides = 0;

  /// The mover's proof, by a choice that is solved in their favour.
  Proof win_by(const Choice& choice) const;

  /// The opponent's proof, when no choice is open and none wins.
  Proof loss() const;

  /// The attacker's proof, when the one choice is the play at the squeeze's last point, and is refuted. None
  /// if the refutation needs another empty point, or a ban from before.
  std::optional<Proof> loss_by(const Squeeze& squeeze) const;
};

}  // namespace sanko::life
