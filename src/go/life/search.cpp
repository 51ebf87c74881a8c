#include "go/life/search.hpp"

#include <algorithm>

namespace sanko::life {
namespace {

constexpr std::uint64_t solo_expansions = 2000;
constexpr std::uint64_t memory_for_helpers = 32 << 20;  ///< With less left, the table needs it more.

}  // namespace

/// One question, as Rounds drives it.
struct FightSearch::Team {
  using Result = Proof;

  FightSearch& search;
  const FightPath& line;
  Goal goal;

  void prepare_threads(unsigned threads) {
    while (search.provers_.size() < threads)
      search.provers_.emplace_back(search.start_, search.table_, search.network_, search.meter_);
    search.table_.share(threads > 1);
  }

  Prover& worker(unsigned thread, Crew& crew, const Meter&) {
    Prover& prover = search.provers_[thread];
    prover.ask(line, goal);
    prover.join(&crew);
    return prover;
  }

  void grow_tables(std::uint64_t) {}
};

FightSearch::FightSearch(const FightPath& start, const Meter& meter, const FightNetwork& network)
    : meter_(meter), pulse_(meter_, "positions searched"), network_(network), start_(start), table_(meter) {
  provers_.emplace_back(start, table_, network, meter);
}

Proof FightSearch::solve(const FightPath& line, Goal goal) {
  Prover& first = provers_[0];
  std::optional<Proof> proof = first.ask(line, goal);
  if (proof) return *proof;
  const auto left = [&] { return allowed_ - std::min(allowed_, expansions()); };
  const bool has_help = meter_.threads() > 1 && left() > 4 * solo_expansions &&
                        (provers_.size() > 1 || meter_.memory_left() > memory_for_helpers);
  table_.share(false);
  first.join(nullptr);
  if (left() > 0) proof = first.dive(has_help ? solo_expansions : left(), pulse_);
  if (!proof && has_help) {
    Team team{*this, line, goal};
    proof = Rounds(solo_expansions).run(team, left(), meter_);
  }
  if (!proof) throw EffortSpent();
  return *proof;
}

float FightSearch::chance(const FightPath& line, Goal goal) {
  const std::optional<Proof> proof = known(line, goal);
  return proof ? static_cast<float>(proof->winner == line.state().mover)
               : chance_from(forecast(line.state(), goal).odds);
}

std::uint64_t FightSearch::expansions() const {
  std::uint64_t sum = 0;
  for (const Prover& prover : provers_) sum += prover.expansions();
  return sum;
}

}  // namespace sanko::life
