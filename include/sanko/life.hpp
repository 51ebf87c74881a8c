#pragma once

// Life and death in a local fight, with ko. docs/life.md gives the meanings.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sanko/budget.hpp"
#include "sanko/go_diagram.hpp"
#include "sanko/go_position.hpp"

namespace sanko::go {

enum class LifeStatus : std::uint8_t { alive, dead, ko, no_result, unknown };

/// Such as `no-result`.
std::string_view to_string(LifeStatus status);

/// What best play makes of the target. When a budget runs out, whatever is not `unknown` or empty is proved.
struct Fate {
  LifeStatus status = LifeStatus::unknown;
  LifeStatus without_threats = LifeStatus::unknown;  ///< Never `ko`.
  std::uint32_t threats = 0;  ///< For a ko: the fewest that overturn `without_threats`.
  std::optional<bool> seki;   ///< Only a target that is `alive` can be in seki.

  friend bool operator==(const Fate&, const Fate&) = default;
};

/// What the defender must do with the targets.
enum class LifeGoal : std::uint8_t {
  all,      ///< Keep every one.
  any,      ///< Keep one at least.
  connect,  ///< Join two into one chain. The status is then `alive` if they are joined, and `dead` if cut.
};

/// What an answer rests on.
enum class LifeBasis : std::uint8_t {
  proved,    ///< It holds on the whole board, wherever the loser plays.
  assumed,   ///< It holds if the assumptions do, and nothing was found against them.
  doubtful,  ///< It changes with the question or the region, or the board speaks against it.
};

std::string_view to_string(LifeGoal goal);
std::string_view to_string(LifeBasis basis);

/// An assumption, or a reason for doubt. in_words gives its sentence.
struct LifeCaveat {
  enum class Kind : std::uint8_t {
    uncapturable,      ///< The chains at the points cannot be captured.
    no_way_out,        ///< The defender gains nothing by playing beyond the points.
    safe_at_rim,       ///< Stones that reach the points are out in the open, and safe.
    enough_liberties,  ///< A target with LifeSetting::safe_liberties is safe.
    capture_decides,   ///< Nobody plays again where the stones at the points were captured.
    confined,          ///< No play outside the region matters.
    waiting_moves,     ///< Under superko, the attacker has plays to wait with elsewhere on the board.
    untested,          ///< The test in a wider region did not finish.
    changes,           ///< The answer is another in a wider region.
    leaks,          ///< The defender succeeds only by a liberty just outside the region, beside the points.
    weak_wall,      ///< The chains at the points are short of liberties, but were taken as safe.
    nothing_turns,  ///< No group's life turns on the move.
    rival,          ///< The move also decides the fate of the stones at the points.
    unsettled,      ///< The search for the question was not finished.
    small_stake,    ///< So little turns on the move that the problem may be about something else.
    many_answers,   ///< Three moves or more succeed, and their test in a wider region did not finish.
    may_break_out,  ///< The defender moves first and dies, and the test with the surroundings did not finish.
  };

  Kind kind = Kind::confined;
  std::vector<Point> points;
};

/// A position to be solved, with what its record says about it.
struct LifeProblem {
  Start start;
  std::vector<Point> marked;  ///< Stones that the record marks as the target.

  /// A variation that the record gives as a right answer, and what its comments claim.
  struct Answer {
    std::vector<Move> moves;
    bool says_ko = false;
    bool says_seki = false;
  };
  std::vector<Answer> answers;

  std::string error;  ///< If not empty, the game could not be read, and nothing else is set.

  bool marks_are_hints = false;  ///< They may mean something else, as a triangle on the last move does.
  bool posed = false;            ///< The record is a problem, so the move should decide something.
};

/// One problem for each game of a file, named as for load_start. Throws InputError if there is no game at
/// all.
std::vector<LifeProblem> load_life_problems(const std::string& name, const StartOptions& options = {});

/// Reads points and rectangles such as `A1:D4,E1`, or `all`. Throws InputError.
std::vector<Point> parse_points(std::string_view list, Size size);

inline constexpr std::uint32_t most_life_threats = 200;

struct LifeSetting;

struct LifeOptions {
  std::vector<Point> targets;  ///< Default: the marked stones, or else inferred.
  std::vector<Point> region;   ///< Default: inferred.
  std::vector<Rule> rules;  ///< Default: `simple`. Where that gives no result, the superko rules are added.
  std::optional<Player> first;  ///< Default: each in turn.
  bool suicide = false;

  /// Also find the result with just these threats, Black's and then White's.
  std::optional<std::array<std::uint32_t, 2>> threats;

  bool status_only = false;  ///< Leave out the best moves and the main line.
  bool variations = false;   ///< Follow every first move, and the main tries against the best.
  Budget budget;

  LifeGoal goal = LifeGoal::all;

  /// The region is all there is: the wall cannot be captured, and under superko two passes end the fight.
  bool closed = false;

  /// Called once, before any long search, with the question that then seems likeliest.
  std::function<void(const LifeSetting&)> on_setting;
};

/// The question that was answered.
struct LifeSetting {
  enum class Source : std::uint8_t { given, marked, inferred };

  std::string title;
  Board board;
  Player defender = Player::white;
  Player to_move = Player::black;  ///< As the record has it.
  std::vector<Point> targets;
  std::vector<Point> region;
  std::vector<Point> added;  ///< Always empty: no stone is added to the board.
  Source target_source = Source::given;
  Source region_source = Source::given;
  std::vector<std::string> warnings;

  LifeGoal goal = LifeGoal::all;
  unsigned safe_liberties = 0;  ///< For stones chased in the open: with this many they have escaped.

  /// Another question that was settled in looking for this one.
  struct Alternative {
    Player defender = Player::white;
    std::vector<Point> targets;
    unsigned safe_liberties = 0;
    Player mover = Player::black;
    Fate fate;        ///< With the mover first.
    Fate after_pass;  ///< With the other side first.
  };
  std::vector<Alternative> alternatives;  ///< The largest first.
};

/// Play in which each side keeps the best result that it can get.
struct LifeLine {
  enum class End : std::uint8_t {
    captured,    ///< A target is taken.
    no_room,     ///< The attacker needs only to fill in from the wall.
    safe,        ///< The target stands though the defender never plays again.
    standstill,  ///< Neither side gains by playing.
    ko_won,      ///< The last threat has been spent, and the other side has none.
    cycle,       ///< Play returns to `loop`.
    unfinished,
    escaped,  ///< The chased stones have liberties enough, or are out in the open.
    joined,
    cut,
  };

  std::vector<Move> moves;
  std::vector<std::size_t> after_threat;  ///< The indices of the moves that a threat allows.
  std::optional<std::size_t> first_ko;    ///< The index of the capture that starts the ko, in a ko.
  End end = End::unfinished;
  std::size_t loop = 0;
  CycleKind cycle = CycleKind::other;
};

struct LifeResult {
  Rule rule;
  Player first = Player::black;
  Fate fate;
  std::optional<LifeStatus> with_threats;  ///< For LifeOptions::threats. Never `ko`.

  std::vector<std::optional<Point>> moves;  ///< The best first moves. No point is a pass.
  std::vector<std::optional<Point>>
      seki_moves;  ///< If the status is `alive`: the first moves that give seki.
  bool moves_complete = false;
  LifeLine line;

  struct Variation {
    bool best = false;
    Fate fate;      ///< After the first move.
    LifeLine line;  ///< From the first move.

    /// After a best move: other replies that resist hardest, each from the first move.
    std::vector<LifeLine> tries;
  };
  std::vector<Variation> variations;

  LifeBasis basis = LifeBasis::doubtful;
  std::vector<LifeCaveat> assumptions;  ///< None if the basis is `proved`.
  std::vector<LifeCaveat> doubts;       ///< None unless it is `doubtful`.
};

struct LifeAnswer {
  LifeSetting setting;
  std::vector<LifeResult> results;
  std::string budget_spent;              ///< Why something is missing. Empty if nothing is.
  std::optional<BudgetKind> spent_kind;  ///< Which budget ran out, if one did.
};

/// Throws InputError for a target, a region or a rule that cannot be used, and says what to pass instead.
LifeAnswer solve_life(const LifeProblem& problem, const LifeOptions& options = {});

/// Such as "Black to play: ko. Black starts at B19 and takes the ko first; White needs one threat."
std::string in_words(const LifeSetting& setting, const LifeResult& result);

/// How a line ends, as a sentence. Empty if it is unfinished.
std::string in_words(const LifeSetting& setting, const LifeLine& line);

std::string in_words(const LifeSetting& setting, const LifeCaveat& caveat);

/// The targets marked, the region lit and the line numbered.
Diagram to_diagram(const LifeSetting& setting, const LifeLine& line = {});

/// One game for each result, the side to move first, with its variations marked right or wrong.
std::string to_sgf(const LifeAnswer& answer);

/// The first of those games alone, with no pass in it, as goproblems.com takes problems. Throws InputError if
/// no play is a right answer.
std::string to_goproblems_sgf(const LifeAnswer& answer);

/// A record's answers, held against the proofs.
struct LifeCheck {
  struct Finding {
    enum class Kind : std::uint8_t { fails, only_ko, other_solution, unchecked };

    Kind kind = Kind::fails;
    std::vector<Move> moves;  ///< The author's line up to the move at fault, or the other first moves.
    std::string text;
  };

  LifeSetting setting;
  LifeResult result;  ///< For the side that starts the answers, under the first rule.
  std::vector<Finding> findings;
  std::string budget_spent;
  std::optional<BudgetKind> spent_kind;
};

/// Such as `only-ko`.
std::string_view to_string(LifeCheck::Finding::Kind kind);

/// Throws InputError as solve_life does.
LifeCheck check_life(const LifeProblem& problem, const LifeOptions& options = {});

}  // namespace sanko::go
