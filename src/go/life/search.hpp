#pragma once

// The search of one fight under one rule. It keeps what it learns from question to question, and brings in
// the other threads once a question proves hard.

#include <cstdint>
#include <deque>
#include <exception>

#include "go/life/prover.hpp"

namespace sanko::life {

/// Thrown by a search that has used the expansions allowed to it. Its table keeps the work for another try.
struct EffortSpent : std::exception {};

class FightSearch {
 public:
  /// Every line asked about must continue `start`, or have no history.
  FightSearch(const FightPath& start, const Meter& meter, const FightNetwork& network = trained_network());
  FightSearch(const FightSearch&) = delete;
  FightSearch& operator=(const FightSearch&) = delete;

  /// Who wins the line's last state. Throws BudgetError and EffortSpent.
  Proof solve(const FightPath& line, Goal goal);

  /// The proof of a state that needs no search, if it is one.
  std::optional<Proof> at_a_glance(const Step& step) const { return provers_[0].at_a_glance(step); }

  /// The proof of the line's last state, if that is known without further search.
  std::optional<Proof> known(const FightPath& line, Goal goal) { return provers_[0].ask(line, goal); }

  FightForecast forecast(FightState state, Goal goal) const {
    start_.fight().wall_off(state.stones);
    return provers_[0].guesser().forecast(state, goal);
  }

  /// A guess at the chance that the mover wins. It is 0 or 1 if that is known.
  float chance(const FightPath& line, Goal goal);

  /// Allows about this many more expansions, in all later searches together. At first there is no limit.
  void allow(std::uint64_t more) { allowed_ = std::min(more, UINT64_MAX - expansions()) + expansions(); }

  /// Carries on under another meter, and keeps the table.
  void use_meter(const Meter& meter) { meter_ = meter; }

  std::uint64_t expansions() const;

 private:
  struct Team;

  Meter meter_;
  Pulse pulse_;
  const FightNetwork& network_;
  FightPath start_;
  Table table_;
  std::deque<Prover> provers_;
  std::uint64_t allowed_ = UINT64_MAX;
};

}  // namespace sanko::life
