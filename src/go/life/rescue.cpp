#include "go/life/rescue.hpp"

#include <algorithm>
#include <vector>

#include "go/board/area.hpp"

namespace sanko::life {
namespace {

constexpr std::size_t most_added_points = 20;
constexpr std::size_t sound_wall = 5;  ///< A chain with this many liberties outside is no weakness.

/// The empty points beyond the region that are nearest to the wall's weak chains, and to the gaps.
std::vector<go::Point> surroundings(const go::Board& board, const Enclosure& enclosure,
                                    const Points& region) {
  constexpr int farthest = 3;
  const go::Board settled = go::certain_owners(board);
  const auto toll = [&](const Points& chain) {
    const std::size_t liberties = without(liberties_of(board, chain), enclosure.inside).size();
    if (liberties >= sound_wall || settled.at(*chain.begin()) == board.at(*chain.begin()))
      return farthest + 2;
    return liberties + 1 == sound_wall ? 2 : 1;
  };
  std::vector<go::Point> points =
      nearest_empty(board, distances_from(board, enclosure.inside, farthest, toll));
  std::erase_if(points, [&](go::Point point) { return region.contains(point); });
  return points;
}

}  // namespace

std::optional<Terms> broad_terms(const go::Board& board, const Subject& group, unsigned width,
                                 std::size_t most_points) {
  const std::optional<Terms> narrow = terms_of(board, group, width);
  if (!narrow) return std::nullopt;
  std::vector<go::Point> added = surroundings(board, group.enclosure, narrow->region);
  for (added.resize(std::min(added.size(), most_points)); !added.empty();
       added.resize(added.size() * 3 / 4)) {
    Subject widened = group;
    widened.enclosure.beyond.insert(added.begin(), added.end());
    if (std::optional<Terms> broad = terms_of(board, widened, width)) return broad;
  }
  return std::nullopt;
}

std::optional<Subject> rescued(const Scene& scene, Subject subject, const Kill& kill, std::uint64_t effort,
                               const Meter& meter) {
  const go::Board& board = scene.board();
  if (subject.kind != Subject::Kind::group) return std::nullopt;
  const std::optional<Terms> narrow = terms_of(board, subject, kill.width);
  const std::optional<Terms> broad = broad_terms(board, subject, kill.width, most_added_points);
  if (!broad) return std::nullopt;
  Analysis analysis(scene, *broad, kill.rule, meter);
  analysis.judge().search().allow(effort);
  try {
    const Proof proof = analysis.judge().prove(analysis.start(kill.first), kill.trial);
    if (proof.winner == attacker) return std::nullopt;
    for (const int cell : Each(proof.zone & analysis.fight().playable()))
      subject.enclosure.beyond.insert(analysis.fight().layout().point(cell));
  } catch (const EffortSpent&) {
    return std::nullopt;
  }
  const std::optional<Terms> mended = terms_of(board, subject, kill.width);
  return mended && mended != narrow ? std::optional(std::move(subject)) : std::nullopt;
}

}  // namespace sanko::life
