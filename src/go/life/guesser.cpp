#include "go/life/guesser.hpp"

#include <cmath>

namespace sanko::life {
namespace {

constexpr std::uint64_t most_cache_slots = 1 << 12;
constexpr float trust = 0.85F;  ///< Below 1, since a search goes where the network is wrong.

/// No network knows the goal `connect`. There a move is good for the defender by how many ways to join it
/// leaves.
void guess_by_links(const Fight& fight, const FightState& state, Guesser::Guesses& guesses) {
  const auto costs_after = [&](const Stones& stones) {
    const Set empty = fight.empty(stones) & fight.playable();
    float odds = state.mover == attacker ? 0.25F : 0.06F;
    if (fight.path_through(stones[defender] | empty)) odds *= 4;
    for (const int cell : Each(empty))
      odds *= fight.path_through(stones[defender] | single(cell)) ? 4.0F : 1.0F;
    return Costs{1 + odds, 1 + 1 / odds};
  };
  guesses[no_cell] = costs_after(state.stones);
  fight.for_each_play(state.stones, state.mover,
                      [&](Cell cell, const Stones& after, Cell) { guesses[cell] = costs_after(after); });
}

}  // namespace

float chance_from(float log_odds) { return 1 / (1 + std::exp(-log_odds)); }

float share_needed(const MoveForecast& forecast) { return chance_from(std::max(forecast.need, -4.0F)); }

Costs costs_from(const MoveForecast& forecast, Side mover) {
  // A side's cost is the guessed size of its proof, divided by the chance that such a proof exists.
  const float odds = std::exp(std::clamp(trust * forecast.odds, -16.0F, 16.0F));
  Costs costs{};
  costs[mover] = std::exp2(std::clamp(forecast.proof_bits, 0.0F, 32.0F)) * (1 + 1 / odds);
  costs[other(mover)] =
      std::exp2(std::clamp(forecast.refutation_bits, 0.0F, 32.0F)) * (1 + odds) * share_needed(forecast);
  return costs;
}

Guesser::Guesser(const Fight& fight, const FightNetwork& network, const Meter& meter)
    : fight_(&fight),
      network_(&network),
      describer_(fight),
      slots_(std::clamp<std::uint64_t>(meter.memory_left() / 16 / sizeof(Slot), 1, most_cache_slots), meter) {
}

FightForecast Guesser::forecast(const FightState& state, Goal goal) const {
  FightGraph graph;
  describer_.describe(state, goal, graph);
  return network_->run(graph);
}

const Guesser::Guesses& Guesser::guess(const FightState& state, Goal goal) {
  const std::uint64_t hash = hash_of(state);
  Slot& slot = slots_[static_cast<std::size_t>((hash >> 32) * slots_.size() >> 32)];
  if (slot.state == state && slot.goal == goal) return slot.guesses;
  slot.state = state;
  slot.goal = goal;
  if (fight_->goal() == go::LifeGoal::connect) {
    guess_by_links(*fight_, state, slot.guesses);
    return slot.guesses;
  }
  const FightForecast expected = forecast(state, goal);
  slot.guesses[no_cell] = costs_from(expected.moves[0], state.mover);
  unsigned node = 1;
  for (const int cell : Each(fight_->empty(state.stones) & fight_->playable()))
    slot.guesses[cell] = costs_from(expected.moves[node++], state.mover);
  return slot.guesses;
}

}  // namespace sanko::life
