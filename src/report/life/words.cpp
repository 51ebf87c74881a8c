#include "report/life/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace sanko::life {
namespace {

using go::LifeStatus;
using Moves = std::vector<std::optional<go::Point>>;

std::string threats_in_words(std::uint32_t threats) {
  constexpr std::array<std::string_view, 6> numbers{"no", "one", "two", "three", "four", "five"};
  const std::string number =
      threats < numbers.size() ? std::string(numbers[threats]) : std::to_string(threats);
  return number + (threats == 1 ? " threat" : " threats");
}

Player behind_in(const go::LifeSetting& setting, const go::Fate& fate) {
  return fate.without_threats == LifeStatus::dead ? setting.defender : opponent(setting.defender);
}

bool has_pass(const Moves& moves) { return std::ranges::count(moves, std::optional<go::Point>()) > 0; }

Moves plays_among(Moves moves, const Moves& except = {}) {
  std::erase_if(moves,
                [&](std::optional<go::Point> move) { return !move || std::ranges::count(except, move) > 0; });
  return moves;
}

/// How players speak of one kind of fight.
struct Vocabulary {
  std::string_view kept;
  std::string_view lost;
  std::string_view succeeds;  ///< What the defender does.
  std::string_view fails;
  std::string_view attack;
  std::string_view rescues;
};

Vocabulary vocabulary_of(const go::LifeSetting& setting) {
  if (setting.goal == go::LifeGoal::connect)
    return {"connected", "cut", "connects", "is cut", "cut", "connects"};
  if (setting.safe_liberties > 0)
    return {"safe", "captured", "gets away", "is captured", "capture", "saves the stones"};
  return {"alive", "dead", "lives", "dies", "kill", "saves the group"};
}

/// The sentences about one result.
class Report {
 public:
  Report(const go::LifeSetting& setting, const go::LifeResult& result)
      : setting_(setting),
        result_(result),
        mover_(name_of(result.first)),
        defender_(name_of(setting.defender)),
        defends_(result.first == setting.defender),
        words_(vocabulary_of(setting)) {}

  std::string text() const {
    std::string text = mover_ + " to play: ";
    if (!result_.doubts.empty()) text = "Doubtful. " + text;
    switch (result_.fate.status) {
      case LifeStatus::alive: return text + alive();
      case LifeStatus::dead: return text + dead();
      case LifeStatus::ko: return text + ko();
      case LifeStatus::no_result: return text + no_result();
      case LifeStatus::unknown: break;
    }
    return text + unknown();
  }

 private:
  std::string any_of(const Moves& moves) const { return listed(moves, setting_.board.size(), "or"); }

  std::string dead() const {
    const std::string status = fmt::format("{} is {}. ", defender_, words_.lost);
    if (result_.line.end == go::LifeLine::End::captured && result_.line.moves.empty())
      return defender_ + " has been captured.";
    if (defends_) return status + fmt::format("No move {}, with any number of ko threats.", words_.rescues);
    if (has_pass(result_.moves))
      return status + fmt::format("That is so as it stands; {} need not play.", mover_);
    return status + fmt::format("{} {}s{}, without a ko.", mover_, words_.attack,
                                result_.moves.empty() ? "" : " at " + any_of(result_.moves));
  }

  std::string alive() const {
    const bool seki = result_.fate.seki == true;
    const std::string status = fmt::format("{} is {}. ", defender_, seki ? "alive in seki" : words_.kept);
    if (!defends_) {
      const bool by_play = seki && !has_pass(result_.seki_moves) && !result_.seki_moves.empty();
      return status + fmt::format("{} cannot {}, with any number of ko threats{}.", mover_, words_.attack,
                                  by_play ? ", but makes a seki at " + any_of(result_.seki_moves) : "");
    }
    const Moves lesser = seki ? Moves{} : result_.seki_moves;
    if (has_pass(result_.moves) && !has_pass(lesser))
      return status + fmt::format("That is so as it stands; {} need not play.", mover_);
    const Moves plays = plays_among(result_.moves, lesser);
    return status + fmt::format("{} {}{}, without a ko{}.", mover_, words_.succeeds,
                                plays.empty() ? "" : " at " + any_of(plays),
                                lesser.empty() ? "" : "; " + any_of(lesser) + " gives only seki");
  }

  std::string ko() const {
    const go::LifeLine& line = result_.line;
    const Player behind = behind_in(setting_, result_.fate);
    std::string start;
    if (!line.moves.empty() && line.moves[0].point) {
      start =
          fmt::format("{} starts at {}", mover_, go::point_name(line.moves[0].point, setting_.board.size()));
    } else if (!line.moves.empty()) {
      start = mover_ + " waits";
    }
    if (line.first_ko) {
      const Player taker = line.moves[*line.first_ko].player;
      start += taker == result_.first ? " and takes the ko first"
                                      : fmt::format(", and {} takes the ko first", name_of(taker));
    }
    if (!start.empty()) start += "; ";
    return fmt::format("ko. {}{} needs {}. {}", start, name_of(behind),
                       threats_in_words(result_.fate.threats), kind_of_ko(behind));
  }

  /// In a direct ko one threat is enough. Each further one pays for a move that must come before the last.
  std::string kind_of_ko(Player behind) const {
    if (result_.rule.kind != RuleKind::simple && !result_.line.first_ko) return "The ban is one of superko.";
    if (result_.fate.threats > 1) {
      return fmt::format("It is an approach ko, or a ko in stages: winning it once is not enough for {}.",
                         name_of(behind));
    }
    if (has_pass(result_.moves)) return fmt::format("{} loses nothing by waiting.", mover_);
    // The side that takes first and still needs a threat cannot end the ko with its next move.
    const auto& line = result_.line;
    if (line.first_ko && line.moves[*line.first_ko].player == behind) {
      return fmt::format("It is an approach ko, or a ko in stages: taking first is not enough for {}.",
                         name_of(behind));
    }
    return line.first_ko ? "It is a direct ko." : "";
  }

  std::string no_result() const {
    const bool named =
        result_.line.end == go::LifeLine::End::cycle && result_.line.cycle != go::CycleKind::other;
    return fmt::format("no result. Play goes on for ever{}, and whoever gives way loses the fight.",
                       named ? fmt::format(" ({})", go::in_words(result_.line.cycle)) : "");
  }

  std::string unknown() const {
    if (result_.fate.without_threats == LifeStatus::unknown) return "unknown. The budget ran out first.";
    return fmt::format(
        "unknown. {} is {} if there are no ko threats; the budget ran out before threats were ruled out.",
        defender_, to_string(result_.fate.without_threats));
  }

  const go::LifeSetting& setting_;
  const go::LifeResult& result_;
  std::string mover_;
  std::string defender_;
  bool defends_;
  Vocabulary words_;
};

}  // namespace

std::string listed(std::span<const std::optional<go::Point>> moves, go::Size size,
                   std::string_view last_joint) {
  std::string text;
  for (std::size_t at = 0; at < moves.size(); ++at) {
    if (at > 0) text += at + 1 == moves.size() ? fmt::format(" {} ", last_joint) : ", ";
    text += moves[at] ? go::point_name(moves[at], size) : "a pass";
  }
  return text;
}

std::string outcome_of(const go::LifeSetting& setting, const go::Fate& fate) {
  switch (fate.status) {
    case LifeStatus::alive:
      return fmt::format("{} {}", name_of(setting.defender),
                         fate.seki == true ? "lives in seki" : vocabulary_of(setting).succeeds);
    case LifeStatus::dead:
      return fmt::format("{} {}", name_of(setting.defender), vocabulary_of(setting).fails);
    case LifeStatus::ko:
      return fmt::format("it is a ko in which {} needs {}", name_of(behind_in(setting, fate)),
                         threats_in_words(fate.threats));
    case LifeStatus::no_result: return "there is no result";
    case LifeStatus::unknown: break;
  }
  return "the result is unknown";
}

}  // namespace sanko::life

namespace sanko::go {

std::string_view to_string(LifeStatus status) {
  constexpr std::array<std::string_view, 5> names{"alive", "dead", "ko", "no-result", "unknown"};
  return names[static_cast<std::size_t>(status)];
}

std::string in_words(const LifeSetting& setting, const LifeResult& result) {
  std::string text = life::Report(setting, result).text();
  if (text.ends_with(' ')) text.pop_back();
  return text;
}

std::string in_words(const LifeSetting& setting, const LifeCaveat& caveat) {
  using Kind = LifeCaveat::Kind;
  const std::vector<std::optional<Point>> places(caveat.points.begin(), caveat.points.end());
  const std::string points = life::listed(places, setting.board.size(), "and");
  const std::string defender = name_of(setting.defender);
  const std::string_view chains = places.size() == 1 ? "chain" : "chains";
  switch (caveat.kind) {
    case Kind::uncapturable: return fmt::format("The {} at {} cannot be captured.", chains, points);
    case Kind::no_way_out: return fmt::format("{} gains nothing by running past {}.", defender, points);
    case Kind::safe_at_rim: return fmt::format("Stones that reach {} are safe.", points);
    case Kind::enough_liberties:
      return fmt::format("{} is safe with {} liberties, or once out of the region and in no ladder.",
                         defender, setting.safe_liberties);
    case Kind::capture_decides:
      return fmt::format("To capture the {} at {} settles the fight.", chains, points);
    case Kind::confined: return "No play outside the region matters.";
    case Kind::waiting_moves:
      return fmt::format("{} has plays to wait with elsewhere.", name_of(opponent(setting.defender)));
    case Kind::untested:
      return "A wider region would give the same answer, though the test of that did not finish.";
    case Kind::changes: return "The answer changes when the region is widened, or its rim is opened.";
    case Kind::leaks:
      return fmt::format("{} is saved by a liberty just outside the region, at its rim {}.", defender,
                         points);
    case Kind::weak_wall: return fmt::format("The {} at {} counted as safe while in atari.", chains, points);
    case Kind::nothing_turns:
      return "No group's life was found to turn on the move, so it is not clear what is asked.";
    case Kind::rival: return fmt::format("The problem may instead be about the stones at {}.", points);
    case Kind::unsettled:
      return "The search for the question was not finished, so it may be about other stones.";
    case Kind::many_answers:
      return "So many moves succeed that the region may be too narrow, and the test of a wider one did not "
             "finish.";
    case Kind::may_break_out:
      return fmt::format(
          "{} may live by a weakness of the wall. The search beyond the region did not finish.", defender);
    case Kind::small_stake: break;
  }
  return "So little turns on the move that the problem may be about something else, such as shape or "
         "territory.";
}

std::string in_words(const LifeSetting& setting, const LifeLine& line) {
  const std::string defender = name_of(setting.defender);
  switch (line.end) {
    case LifeLine::End::captured: return defender + " is captured.";
    case LifeLine::End::no_room: return defender + " has no room left for two eyes.";
    case LifeLine::End::safe: return defender + " is safe, and need never play again.";
    case LifeLine::End::standstill: return "Neither side gains by playing on.";
    case LifeLine::End::ko_won:
      return fmt::format("{} has retaken after a threat, and {} has none to fight on with.",
                         name_of(line.moves.back().player), name_of(opponent(line.moves.back().player)));
    case LifeLine::End::cycle: return fmt::format("Then move {} again, and so on for ever.", line.loop + 1);
    case LifeLine::End::escaped: return defender + " has got away.";
    case LifeLine::End::joined: return defender + " is connected.";
    case LifeLine::End::cut: return defender + " can no longer connect.";
    case LifeLine::End::unfinished: break;
  }
  return "";
}

}  // namespace sanko::go
