#include "balance.hpp"

#include <cmath>

#include "core/game.hpp"
#include "go/life/fates.hpp"

namespace sanko::training {
namespace {

using namespace life;

constexpr int most_changes = 16;

/// Changes the stones of one problem.
class Scales {
 public:
  Scales(std::mt19937& random, const FightNetwork& network, const Problem& problem)
      : random_(random),
        network_(network),
        fight_(problem.board, problem.terms, false),
        describer_(fight_),
        stones_(fight_.start()) {}

  /// Returns whether the problem is close in the end.
  bool balance() {
    for (int change = 0; change < most_changes; ++change) {
      const std::array<FightForecast, 2> starts{forecast_for(attacker), forecast_for(defender)};
      const Side behind = starts[attacker].odds < starts[defender].odds ? attacker : defender;
      if (starts[behind].odds > -0.5F) return true;
      random_() % 3 == 0 ? take_stone(other(behind)) : play(behind, starts[behind]);
    }
    return false;
  }

  /// Plays a few moves by turns.
  void play_on(unsigned moves) {
    for (Side side = random_() % 2 == 0 ? attacker : defender; moves-- > 0; side = other(side))
      play(side, forecast_for(side));
  }

  go::Board board() const { return fight_.board_with(stones_); }

 private:
  FightForecast forecast_for(Side mover) const {
    const Trial trial = favouring(mover);
    FightGraph graph;
    describer_.describe({stones_, trial.threats, mover}, trial.goal, graph);
    return network_.run(graph);
  }

  /// A move that seems good, or at least hard to refute. No target is captured.
  void play(Side mover, const FightForecast& forecast) {
    const FightState state{.stones = stones_, .mover = mover};
    float best = -INFINITY;
    fight_.for_each_play(state.stones, mover, [&](Cell cell, const Stones& after, Cell) {
      const MoveForecast& move = forecast.moves[node_of(fight_, state, cell)];
      const float merit =
          move.odds + move.refutation_bits / 4 + std::extreme_value_distribution<float>()(random_);
      const bool takes_target =
          (difference(state.stones, after) & (fight_.targets() | ~fight_.playable())) != 0;
      if (!takes_target && merit > best) std::tie(best, stones_) = std::pair(merit, after);
    });
  }

  void take_stone(Side side) {
    Set stones = stones_[side] & fight_.playable() & ~fight_.targets();
    if (stones == 0) return;
    for (auto skipped = random_() % count(stones); skipped > 0; --skipped) stones &= stones - 1;
    stones_[side] &= ~lowest(stones);
  }

  std::mt19937& random_;
  const FightNetwork& network_;
  Fight fight_;
  Describer describer_;
  Stones stones_;
};

}  // namespace

Problem close_problem(std::mt19937& random, const FightNetwork& network) {
  for (std::optional<Problem> problem;;) {
    if (!problem) problem = random() % 5 == 0 ? random_chase(random) : random_group(random);
    Scales scales(random, network, *problem);
    // Some problems are played on, and then posed afresh. The new one may be about other stones.
    const bool is_draft = random() % 3 == 0;
    const bool is_close = scales.balance();
    if (is_draft) scales.play_on(random() % 7);
    problem->board = scales.board();
    if (!is_draft && (is_close || random() % 3 == 0) && fits_in_cells(problem->board, problem->terms))
      return *problem;
    problem = posed_afresh(random, *problem);
  }
}

}  // namespace sanko::training
