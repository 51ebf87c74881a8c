// A proof must hold in every position that agrees with it on its relevance zone. A zone that is too small
// seldom changes an answer, so this looks at the zones themselves.

#include <gtest/gtest.h>

#include <algorithm>
#include <optional>
#include <random>
#include <vector>

#include "go/life/analysis.hpp"
#include "life/random_fights.hpp"

namespace sanko::test {
namespace {

/// Positions that play can reach with the fight undecided, with each side to move and no ban.
std::vector<life::FightState> some_states(const life::Fight& fight, std::size_t most) {
  std::vector<life::FightState> states{{.stones = fight.start(), .mover = life::attacker},
                                       {.stones = fight.start(), .mover = life::defender}};
  for (std::size_t at = 0; at < states.size() && states.size() < most; ++at) {
    const life::FightState state = states[at];
    fight.for_each_play(state.stones, state.mover, [&](life::Cell, const life::Stones& stones, life::Cell) {
      if (fight.lost_targets(stones) != 0 || std::ranges::count(states, life::FightState{stones}) > 0) return;
      for (const life::Side mover : {life::attacker, life::defender})
        states.push_back({.stones = stones, .mover = mover});
    });
  }
  return states;
}

/// Returns how many pairs of different positions agreed on a zone.
int check_zones(const NaiveProblem& problem, RuleKind rule) {
  const go::LifeOptions options = options_of(problem, rule);
  const go::History record(board_of(problem));
  const life::Terms terms{{options.targets.begin(), options.targets.end()},
                          problem.goal,
                          {options.region.begin(), options.region.end()}};
  life::Analysis analysis({record, options}, terms, {rule}, Meter({.memory = 1 << 24, .threads = 1}));
  if (!analysis.start(Player::black).has_zones()) return 0;
  const std::vector<life::FightState> states = some_states(analysis.fight(), 1000);
  std::vector<life::Proof> proofs;
  for (const life::FightState& state : states) {
    life::FightPath line = analysis.start(Player::black);
    line.push({state});
    proofs.push_back(analysis.judge().prove(line, {}));
  }
  int pairs = 0;
  for (std::size_t one = 0; one < states.size(); ++one) {
    for (std::size_t other = one % 2; other < states.size(); other += 2) {
      if (one == other ||
          (life::difference(states[one].stones, states[other].stones) & proofs[one].zone) != 0)
        continue;
      ++pairs;
      if (proofs[one].winner == proofs[other].winner) continue;
      ADD_FAILURE() << "the proof of state " << one << " fits state " << other << " of " << describe(problem);
      return pairs;
    }
  }
  return pairs;
}

TEST(LifeZones, PositionsThatAgreeOnAZoneHaveOneWinnerReleaseOnly) {
  std::mt19937 random(1);
  int pairs = 0;
  for (int shape = 0; shape < 600; ++shape) {
    NaiveProblem problem = shape % 3 == 0 ? filled_eye(random, 7) : ragged_fight(random, 6);
    problem.suicide = false;
    if (problem.targets.size() > 1 && shape % 2 == 0) problem.goal = go::LifeGoal::any;
    pairs += check_zones(problem, shape % 5 == 0 ? RuleKind::positional : RuleKind::simple);
  }
  EXPECT_GE(pairs, 100'000);
}

// White may lose A8 and play there again, but only while A1 stands.
TEST(LifeZones, ATargetThatIsPlayedAgainNeedsAnotherUntilThenReleaseOnly) {
  const NaiveProblem problem{.width = 8,
                             .board = "OXXXXXO..X.OOOO.XXOOOOO.OOO.....XXXXXXX.XXXXXXX.X.XX.XX.OOOOOXX.",
                             .targets = {0, 56},
                             .region = {0, 8, 10, 49, 52, 56},
                             .goal = go::LifeGoal::any};
  EXPECT_GT(check_zones(problem, RuleKind::simple), 0);
}

}  // namespace
}  // namespace sanko::test
