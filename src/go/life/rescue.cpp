#include "go/life/rescue.hpp"

#include <algorithm>
#include <array>
#include <list>
#include <vector>

#include "go/board/area.hpp"

namespace sanko::life {
namespace {

constexpr std::array<std::size_t, 2> added_points{10, 22};
constexpr std::uint64_t first_round = 5000;  ///< Expansions.
constexpr std::size_t sound_wall = 5;        ///< A chain with this many liberties outside is no weakness.

/// The empty points beyond the region, those that are likeliest to help the defender first: the nearest by
/// way of the gaps and of the wall's weak chains, and the nearest to the edge, where eyes are cheap and
/// stones are easily caught.
std::vector<go::Point> surroundings(const go::Board& board, const Enclosure& enclosure,
                                    const Points& region) {
  constexpr int farthest = 5;
  const go::Board settled = go::certain_owners(board);
  const auto toll = [&](const Points& chain) {
    const std::size_t liberties = without(liberties_of(board, chain), enclosure.inside).size();
    if (liberties >= sound_wall || settled.at(*chain.begin()) == board.at(*chain.begin()))
      return farthest + 2;
    return liberties <= 2 ? 1 : static_cast<int>(liberties) - 1;
  };
  std::map<go::Point, int> distances = distances_from(board, enclosure.inside, farthest, toll);
  const go::Size size = board.size();
  for (auto& [point, distance] : distances) {
    const int height =
        std::min({point.x + 0, point.y + 0, size.width - 1 - point.x, size.height - 1 - point.y});
    distance = 2 * distance + std::clamp(height - 1, 0, 3);
  }
  std::vector<go::Point> points = nearest_empty(board, distances);
  std::erase_if(points, [&](go::Point point) { return region.contains(point); });
  return points;
}

/// The subject with the points that a proof of life uses. None if that changes nothing.
std::optional<Subject> mended(Subject subject, const Fight& fight, Set zone, unsigned width) {
  const go::Board& board = fight.layout().board();
  const std::optional<Terms> narrow = terms_of(board, subject, width);
  for (const int cell : Each(zone & fight.playable()))
    subject.enclosure.beyond.insert(fight.layout().point(cell));
  const std::optional<Terms> wider = terms_of(board, subject, width);
  return wider && wider != narrow ? std::optional(std::move(subject)) : std::nullopt;
}

}  // namespace

std::optional<Terms> broad_terms(const go::Board& board, const Subject& group, unsigned width,
                                 std::size_t most_points) {
  const std::optional<Terms> narrow = terms_of(board, group, width);
  if (!narrow) return std::nullopt;
  std::vector<go::Point> added = surroundings(board, group.enclosure, narrow->region);
  for (added.resize(std::min(added.size(), most_points)); !added.empty(); added.pop_back()) {
    Subject widened = group;
    widened.enclosure.beyond.insert(added.begin(), added.end());
    if (std::optional<Terms> broad = terms_of(board, widened, width)) return broad;
  }
  return std::nullopt;
}

void try_to_rescue(const Scene& scene, const Subject& subject, const Kill& kill, RescueEffort effort,
                   const Meter& meter, Rescue& found) {
  std::list<Analysis> open;
  for (const std::size_t points : added_points) {
    const std::optional<Terms> terms = subject.kind == Subject::Kind::group
                                           ? broad_terms(scene.board(), subject, kill.width, points)
                                           : std::nullopt;
    if (terms && (open.empty() || *terms != open.back().terms()))
      open.emplace_back(scene, *terms, kill.rule, meter);
  }
  const std::size_t regions = open.size();
  const auto seems_alive = [&](Analysis& analysis) {
    const FightPath start = analysis.start(kill.first);
    const float chance = analysis.judge().chance(start, kill.trial);
    return (start.state().mover == defender ? chance : 1 - chance) > 0.75F;
  };
  for (std::uint64_t spent = 0;;) {
    found = {.confirmed = open.empty() || (open.size() < regions && std::ranges::none_of(open, seems_alive))};
    const std::uint64_t limit = found.confirmed ? effort.usual : std::max(effort.usual, effort.most);
    if (open.empty() || spent >= limit) return;
    // The regions take turns, which grow longer.
    const std::uint64_t turn = std::min(std::max(spent / 4, first_round), limit - spent);
    Analysis& analysis = open.front();
    spent += turn;
    analysis.judge().search().allow(turn);
    try {
      const Proof proof = analysis.judge().prove(analysis.start(kill.first), kill.trial);
      if (proof.winner == defender) {
        found = {mended(subject, analysis.fight(), proof.zone, kill.width)};
        return;
      }
      open.pop_front();
    } catch (const EffortSpent&) {
      open.splice(open.end(), open, open.begin());
    }
  }
}

}  // namespace sanko::life
