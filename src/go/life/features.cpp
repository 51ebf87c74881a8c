#include "go/life/features.hpp"

#include <algorithm>

#include "go/life/eyes.hpp"
#include "search/traits.hpp"

namespace sanko::life {
namespace {

constexpr unsigned pass_trait = 1;
constexpr unsigned first_shared_trait = 2;
constexpr unsigned first_point_trait = 48;
constexpr unsigned first_vacancy_trait = 184;
constexpr unsigned first_chain_trait = 192;

/// In a chase, the targets' liberties play the part that room for eyes plays elsewhere.
EyeRoom liberties_as_room(const Fight& fight, const Stones& stones) {
  return {.room = fight.spread(fight.targets() & stones[defender], stones[defender]).around &
                  fight.empty(stones)};
}

/// How many plays a side needs to reach each cell from some start, up to `most`.
template <unsigned most>
class Distances {
 public:
  /// `first` holds the cells that one play reaches.
  Distances(const Fight& fight, Set first, Set own, Set empty) {
    Set reached = first & (own | empty);
    for (Set& ring : within_) {
      const Fight::Spread joined = fight.spread(reached, own);
      ring = joined.members;
      reached = ring | (joined.around & empty);
    }
  }

  /// From 0, for a single play, to `most`.
  unsigned to(Set cell) const {
    unsigned distance = 0;
    for (const Set ring : within_) distance += (ring & cell) == 0 ? 1 : 0;
    return distance;
  }

 private:
  std::array<Set, most> within_;
};

}  // namespace

/// Makes the graph of one position.
class Describer::Drawing {
 public:
  Drawing(const Describer& describer, const FightState& state, FightGraph& graph)
      : sites_(describer.sites_),
        fight_(*describer.fight_),
        state_(state),
        graph_(graph),
        points_(fight_.empty(state.stones) & fight_.playable()),
        havens_{fight_.havens(state.stones, attacker), fight_.havens(state.stones, defender)},
        wall_(fight_.wall(state.stones)),
        eyes_(fight_.is_chase() ? liberties_as_room(fight_, state.stones)
                                : eye_room(fight_, state.stones, Bans::simple)),
        targets_(fight_.spread(fight_.targets() & state.stones[defender], state.stones[defender])),
        from_targets_(fight_, targets_.around, state.stones[defender], points_),
        from_wall_(fight_, wall_.around, state.stones[attacker], points_),
        from_havens_(fight_, havens_[defender], state.stones[defender], points_) {}

  void draw(Goal goal) {
    describe_whole(goal);
    graph_.mover = state_.mover;
    graph_.traits[0] = {pass_trait};
    graph_.size = 1;
    graph_.adjacent.size = graph_.diagonal.size = 0;
    for (const int cell : Each(points_)) add_node(single(cell), fight_.beside(cell));
    graph_.moves = graph_.size;
    for (const Side side : {attacker, defender}) {
      for (Set rest = state_.stones[side] & ~wall_.members; rest != 0;)
        rest &= ~add_chain(side, lowest(rest));
    }
    for (const int cell : Each(points_)) {
      describe_point(static_cast<Cell>(cell));
      const Set later_points = points_ & ~(single(cell) - 1);
      for (const int other : Each(sites_[cell].diagonals & placed_ & ~later_points))
        graph_.diagonal.add(node_at_[cell], node_at_[other]);
    }
  }

 private:
  void describe_whole(Goal goal) {
    const unsigned holders = (state_.threats[attacker] > 0 ? 1 : 0) + (state_.threats[defender] > 0 ? 2 : 0);
    const unsigned room = count(eyes_.room);
    const unsigned wanted = fight_.safe_liberties() - std::min(room, fight_.safe_liberties());
    const bool any = fight_.goal() == go::LifeGoal::any;
    Traits traits(first_shared_trait);
    graph_.shared_traits = {traits.pick(state_.mover * 4 + holders, 8),
                            traits.pick(state_.mover * 3 + static_cast<unsigned>(goal), 6),
                            traits.pick(fight_.is_chase() ? 20 + wanted : std::min(room, 19U), 27),
                            traits.pick((fight_.is_chase() ? 2 : 0) + (any ? 1 : 0), 4),
                            Traits(first_vacancy_trait).pick(count(eyes_.room & points_), 8)};
  }

  /// Links the new node with the earlier ones that it touches, and returns its traits.
  FightGraph::TraitList& add_node(Set members, Set around) {
    const std::uint8_t node = graph_.size++;
    for (Set rest = around & placed_; rest != 0;) {
      const std::uint8_t other = node_at_[first_cell(rest)];
      graph_.adjacent.add(node, other);
      rest &= ~members_of_[other];
    }
    for (const int cell : Each(members)) node_at_[cell] = node;
    members_of_[node] = members;
    placed_ |= members;
    return graph_.traits[node];
  }

  Set add_chain(Side side, Set seed) {
    const Fight::Spread chain = fight_.spread(seed, state_.stones[side]);
    const Set liberties = chain.around & points_;
    const bool target = (chain.members & targets_.members) != 0;
    const bool immortal = (chain.members & havens_[side]) != 0;
    const unsigned kind = side == attacker ? 0 : (target ? 2 : 1);
    // A cell that cannot be played on stands for a chain of any size.
    const bool unsized = (chain.members & ~fight_.playable()) != 0;
    Traits traits(first_chain_trait);
    add_node(chain.members, chain.around) = {
        traits.pick(kind * 8 + (immortal ? 7 : std::clamp(count(liberties), 1U, 7U) - 1), 24),
        traits.pick(side * 7 + (unsized ? 6 : std::min(count(chain.members), 6U) - 1), 14),
        traits.pick(immortal || (chain.members & eyes_.wall) != 0, 2),
        traits.pick(count(liberties & wall_.around), 5),
        traits.pick(count(liberties & eyes_.room), 6),
        traits.pick(target ? 0 : count(chain.members & eyes_.room), 4),
        traits.pick(count(liberties & havens_[defender]), 3),
        traits.pick(from_targets_.to(side == defender ? chain.members : chain.around), 5)};
    for (const int cell : Each(chain.members)) liberties_of_[cell] = liberties;
    if (!several(liberties) && !immortal) {
      in_atari_ |= chain.members;
      many_in_atari_ |= unsized || several(chain.members) ? chain.members : 0;
    }
    return chain.members;
  }

  /// What a stone played here would have: 0 to 5 liberties; 6 if it captures a stone, and 7 if more; or 8 if
  /// it is immortal.
  unsigned prospects(Side side, Cell cell) const {
    const Set near = fight_.beside(cell);
    if ((single(cell) & havens_[side]) != 0 || (side == attacker && (near & wall_.members) != 0)) return 8;
    if (const Set taken = near & in_atari_ & state_.stones[other(side)]; taken != 0)
      return several(taken) || (taken & many_in_atari_) != 0 ? 7 : 6;
    Set liberties = near & points_;
    for (const int stone : Each(near & state_.stones[side])) liberties |= liberties_of_[stone];
    return std::min(count(liberties & ~single(cell)), 5U);
  }

  void describe_point(Cell cell) {
    const Site& site = sites_[cell];
    const Set point = single(cell);
    const Set near = fight_.beside(cell);
    const Stones& stones = state_.stones;
    const auto beside = [&](Side side) {
      return std::min(count(near & stones[side]) + site.fixed_beside[side], 3U);
    };
    const unsigned place = (eyes_.room & point) != 0 ? 2 : ((point & wall_.around) == 0 ? 1 : 0);
    const unsigned firm = std::min(count(site.diagonals & wall_.members) + site.fixed_diagonal[attacker], 2U);
    const unsigned loose = std::min(count(site.diagonals & stones[attacker] & ~wall_.members), 2U);
    const unsigned friends =
        std::min(count(site.diagonals & stones[defender]) + site.fixed_diagonal[defender], 3U);
    Traits traits(first_point_trait);
    graph_.traits[node_at_[cell]] = {traits.pick(place * 5 + count(near & points_), 15),
                                     traits.pick(state_.mover * 9 + prospects(attacker, cell), 18),
                                     traits.pick(state_.mover * 9 + prospects(defender, cell), 18),
                                     traits.pick(count(near & eyes_.room), 5),
                                     traits.pick(count(near & wall_.around & points_), 4),
                                     traits.pick(site.lines, 6),
                                     traits.pick(beside(attacker) * 4 + beside(defender), 16),
                                     traits.pick((site.lines < 3 ? 9 : 0) + firm * 3 + loose, 18),
                                     traits.pick((site.lines < 3 ? 4 : 0) + friends, 8),
                                     traits.pick(from_targets_.to(point) * 4 + from_wall_.to(point), 20),
                                     traits.pick(from_havens_.to(point), 4),
                                     traits.pick(cell == state_.ban, 2)};
  }

  const std::array<Site, no_cell>& sites_;
  const Fight& fight_;
  const FightState& state_;
  FightGraph& graph_;
  Set points_;
  std::array<Set, 2> havens_;
  Fight::Spread wall_;
  EyeRoom eyes_;
  Fight::Spread targets_;
  Distances<4> from_targets_;
  Distances<3> from_wall_;
  Distances<3> from_havens_;  ///< The defender's.
  Set placed_ = 0;            ///< The cells that have nodes.
  Set in_atari_ = 0;
  Set many_in_atari_ = 0;  ///< The chains in atari that have more than one stone.
  std::array<std::uint8_t, no_cell> node_at_;
  std::array<Set, FightGraph::most_nodes> members_of_;
  std::array<Set, no_cell> liberties_of_;
};

Describer::Describer(const Fight& fight) : fight_(&fight) {
  const go::Layout& layout = fight.layout();
  const go::Board& board = layout.board();
  const go::Size size = board.size();
  for (int cell = 0; cell < layout.playable(); ++cell) {
    const go::Point point = layout.point(cell);
    Site& site = sites_[cell];
    const int across = std::min<int>({point.x, size.width - 1 - point.x, 2});
    const int down = std::min<int>({point.y, size.height - 1 - point.y, 2});
    constexpr std::array first_by_nearest{0, 2, 3};
    site.lines = static_cast<std::uint8_t>(first_by_nearest[std::min(across, down)] + std::max(across, down));
    for (int step = 0; step < 9; ++step) {
      const int x = point.x + step % 3 - 1;
      const int y = point.y + step / 3 - 1;
      if (x < 0 || y < 0 || x >= size.width || y >= size.height) continue;
      const bool diagonal = x != point.x && y != point.y;
      if (const std::optional<int> other = layout.cell_at({x, y})) {
        site.diagonals |= diagonal ? single(*other) : 0;
      } else if (board.at({x, y}) != go::Stone::none) {
        ++(diagonal ? site.fixed_diagonal : site.fixed_beside)[fight.side(owner_of(board, {x, y}))];
      }
    }
  }
}

void Describer::describe(const FightState& state, Goal goal, FightGraph& graph) const {
  Drawing(*this, state, graph).draw(goal);
}

}  // namespace sanko::life
