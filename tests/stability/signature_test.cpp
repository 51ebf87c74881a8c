// How many positions each search opens, on one thread. A change that should not alter a search must not
// alter these; one that should, updates them. Go's are in tests/go_solve.

#include <gmock/gmock.h>

#include <random>
#include <set>

#include "go/life/fates.hpp"
#include "go/life/setting.hpp"
#include "graph/solve/block.hpp"
#include "support/program.hpp"

namespace sanko::test {
namespace {

Meter one_thread() { return Meter({.memory = 1 << 28, .threads = 1}); }

/// Each position has three moves, one of them to the next, so that all are in one component.
Subgame ring_with_chords(std::uint32_t positions, const Meter& meter) {
  std::mt19937 random(positions);
  MoveList moves(meter);
  MeteredVector<Turn> turns(meter);
  for (Position from = 0; from < positions; ++from) {
    std::set<Position> ends{(from + 1) % positions};
    while (ends.size() < 3) ends.insert((from + 1 + random() % (positions - 1)) % positions);
    for (const Position to : ends) moves.add(from, to, Movers::both);
    turns.push_back(from);
  }
  return {turns, moves.to_graph(positions), MeteredVector<Member>(positions, no_member, meter)};
}

// The fastest engine is left out, since its move order depends on how the processor rounds.
TEST(Signature, Geography) {
  std::vector<std::uint64_t> nodes;
  for (const Engine engine : {Engine::portable, Engine::general}) {
    for (const std::uint32_t positions : {30, 50}) {
      const Meter meter = one_thread();
      const auto block = search_block(ring_with_chords(positions, meter), {.engine = engine}, meter);
      EXPECT_NE(block->solve(0, unlimited_effort), Label::unknown);
      nodes.push_back(block->cost());
    }
  }
  EXPECT_THAT(nodes, testing::ElementsAre(1100, 37573, 795, 47898));
}

// The network has no weights here, since the trained one's guesses depend on how the processor rounds.
TEST(Signature, Life) {
  const auto zeros = std::make_unique<life::FightWeights>();
  const life::FightNetwork blank(*zeros);
  std::vector<std::uint64_t> nodes;
  for (const std::string name : {"rectangular-six", "gallery/02-eternal-life", "gallery/08-approach-ko"}) {
    const go::LifeProblem problem = go::load_life_problems(source_path("examples/life/" + name + ".sgf"))[0];
    const go::LifeOptions options;
    const go::History& record = problem.start.history;
    const life::Stage stage = life::set_stage(problem, options, one_thread());
    const life::Fight fight(record.board(), *terms_of(record.board(), stage.subjects[0], 0), false);
    for (const RuleKind rule : {RuleKind::simple, RuleKind::positional}) {
      const life::FightPath start(fight, {rule}, record, Player::black);
      life::FightSearch search(start, one_thread(), blank);
      search.solve(start, life::Ending::endless);
      nodes.push_back(search.expansions());
    }
  }
  EXPECT_THAT(nodes, testing::ElementsAre(930, 899, 992, 1270, 62, 110));
}

}  // namespace
}  // namespace sanko::test
