#pragma once

// Depth-first proof-number search (df-pn) of one fight. Each move carries two costs, the guessed work of
// proving a win for either side. The search follows the cheapest move until its cost passes a limit set by
// its siblings, and keeps costs and proofs in a transposition table.
//
// Positions repeat in Go, so a result can depend on the path to it: the graph history interaction problem.
// Here a proof that needs an earlier part of the path is used on that path alone, and never stored.
//
// See Kishimoto and Müller, "Search versus Knowledge for Solving Life and Death Problems in Go", and
// docs/life-methods.md.

#include <cstdint>

#include <optional>

#include "go/life/choices.hpp"
#include "go/life/guesser.hpp"
#include "go/life/patterns.hpp"
#include "go/life/table.hpp"
#include "search/child_choice.hpp"
#include "search/rounds.hpp"

namespace sanko::life {

/// One thread's share of a search. The table is common to all; the guesses and patterns are its own.
class Prover {
 public:
  /// Every line asked about must continue `start`, or have no history.
  Prover(const FightPath& start, Table& table, const FightNetwork& network, const Meter& meter);

  /// Takes up a question, and returns its proof if that needs no search.
  std::optional<Proof> ask(const FightPath& line, Goal goal);

  /// For the next dives. With no crew it works alone.
  void join(Crew* crew) {
    crew_ = crew;
    joined_at_ = expansions_;
  }

  /// Searches from the root until that is decided, the crew is stopping, or it has made this many expansions.
  /// Throws BudgetError.
  std::optional<Proof> dive(std::uint64_t most_expansions, Pulse& pulse);

  std::uint64_t expansions() const { return expansions_; }
  std::uint64_t nodes() const { return expansions_ - joined_at_; }  ///< Since `join`.

  /// The proof of a state that needs no search, if it is one.
  std::optional<Proof> at_a_glance(const Step& step) const;

  const Guesser& guesser() const { return guesser_; }

 private:
  /// One state on the path from the root. Its moves are `choices_` from `first_choice` on.
  struct Frame {
    std::size_t first_choice = 0;
    std::size_t active = 0;  ///< The choice being searched.
    Costs limits{};          ///< The search goes back up once either cost reaches its limit.

    Set suicides = 0;  ///< The empty cells on which the mover may not play.

    /// If set, the play at its last point is the only choice so far.
    std::optional<Squeeze> squeeze;

    std::uint64_t learnt_before = 0;
    std::uint64_t expansions_before = 0;
  };

  /// The costs of the current state, summed up from its moves.
  struct Standing {
    Costs costs{};
    Choice* winning = nullptr;
    ChildChoice open;  ///< Among the undecided moves. With none, and none winning, the state is lost.
  };

  std::span<Choice> top_choices();
  void enter(Costs limits);
  void list_choices();
  void look_up_choices();
  std::optional<Squeeze> squeeze() const;
  std::optional<Proof> outcome(const Standing& now);
  void add_choice(const Step& step, bool touches_wall = false);
  void look_up(Choice& choice);
  void guess_costs();
  std::optional<Proof> plain_to_see(const FightState& state) const;
  bool may_wall_off() const;
  Proof as_asked(Proof proof) const;
  void retreat();
  bool must_try_pass();
  std::optional<Proof> pattern_for(const FightState& state) const;
  bool recall(Choice& choice);
  std::optional<Proof> ended(const Step& step) const;
  Proof cycle_to(Depth start, const Step& last) const;
  void settle(Choice& choice, const Proof& proof);
  Standing standing();
  void descend(const Standing& now);
  Proof conclude(Proof proof);
  void leave();

  Guesser guesser_;
  Table& table_;
  Patterns patterns_;
  FightPath line_;
  bool plain_history_;
  bool zones_;
  Crew* crew_ = nullptr;
  std::uint64_t expansions_ = 0;
  std::uint64_t joined_at_ = 0;
  Set walled_off_ = 0;  ///< At the root.
  Goal goal_ = Ending::endless;
  Depth root_ = 0;
  std::uint64_t learnt_ = 0;  ///< How many new proofs and new states the table has been given.
  MeteredVector<Frame> frames_;
  MeteredVector<Choice> choices_;
};

}  // namespace sanko::life
