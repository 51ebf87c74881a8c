#pragma once

// First proof and disproof numbers. Plain df-pn starts every move at 1. A good guess of the work that a move
// needs sends the search to the right move first, and changes no result.

#include "core/array.hpp"
#include "go/life/features.hpp"

namespace sanko::life {

float chance_from(float log_odds);

/// The chance that the move's refutation adds to the work.
float share_needed(const MoveForecast& forecast);

/// First costs for the state that a move leaves.
Costs costs_from(const MoveForecast& forecast, Side mover);

/// The network's guesses for the moves of a state. It remembers the latest, since a search comes back often.
class Guesser {
 public:
  Guesser(const Fight& fight, const FightNetwork& network, const Meter& meter);

  /// By cell, and last for a pass. It lasts until the next call.
  using Guesses = std::array<Costs, no_cell + 1>;
  const Guesses& guess(const FightState& state, Goal goal);

  FightForecast forecast(const FightState& state, Goal goal) const;

 private:
  struct Slot {
    FightState state;
    Goal goal;
    Guesses guesses;
  };

  const Fight* fight_;
  const FightNetwork* network_;
  Describer describer_;
  Array<Slot> slots_;
};

}  // namespace sanko::life
