// A block in which every move can be undone, with a matching. The checker looks for no matching: it grows
// Edmonds' alternating forest once, from the unmatched vertices. If no two trees touch, the matching is
// maximum, and the outer vertices are exactly those that some maximum matching misses: the losses.

#include <algorithm>
#include <numeric>

#include "check/normal_play/block.hpp"

namespace sanko::checker {
namespace {

using Vertex = std::uint32_t;

class Forest {
 public:
  Forest(std::span<const Vertex> mates, const Meter& meter)
      : mates_(mates), places_(mates.size(), meter), outer_(meter) {
    for (Vertex vertex = 0; vertex < mates.size(); ++vertex) {
      places_[vertex] = {Side::unreached, none, vertex, 0};
      if (mates[vertex] == none) make_outer(vertex);
    }
  }

  /// It grows while edges are followed.
  const MeteredVector<Vertex>& outer() const { return outer_; }
  bool is_outer(Vertex vertex) const { return places_[vertex].side == Side::outer; }

  /// Follows an edge from an outer vertex. Returns false if it joins two trees.
  bool follow(Vertex from, Vertex to) {
    if (places_[to].side == Side::unreached) {
      places_[to].side = Side::inner;
      places_[to].parent = from;
      make_outer(mates_[to]);
    } else if (is_outer(to) && base(from) != base(to)) {
      const Vertex top = meeting_point(base(from), base(to));
      if (top == none) return false;
      shrink(base(from), top);
      shrink(base(to), top);
    }
    return true;
  }

 private:
  enum class Side : std::uint8_t { unreached, inner, outer };
  struct Place {
    Side side;
    Vertex parent;   // of a vertex that was reached as an inner one
    Vertex towards;  // the base of its blossom
    std::uint32_t climb;
  };

  void make_outer(Vertex vertex) {
    places_[vertex].side = Side::outer;
    outer_.push_back(vertex);
  }

  Vertex base(Vertex vertex) {
    while (places_[vertex].towards != vertex) {
      vertex = places_[vertex].towards = places_[places_[vertex].towards].towards;
    }
    return vertex;
  }

  Vertex base_above(Vertex blossom) {
    return mates_[blossom] == none ? none : base(places_[mates_[blossom]].parent);
  }

  /// Climbs from both sides by turns, so that the cost is that of the blossom and not of the tree.
  Vertex meeting_point(Vertex left, Vertex right) {
    for (++climbs_; left != none || right != none; std::swap(left, right)) {
      if (left == none) continue;
      if (std::exchange(places_[left].climb, climbs_) == climbs_) return left;
      left = base_above(left);
    }
    return none;
  }

  void shrink(Vertex blossom, Vertex top) {
    while (blossom != top) {
      const Vertex above = base_above(blossom);
      make_outer(mates_[blossom]);
      places_[blossom].towards = places_[mates_[blossom]].towards = top;
      blossom = above;
    }
  }

  std::span<const Vertex> mates_;
  Array<Place> places_;
  MeteredVector<Vertex> outer_;
  std::uint32_t climbs_ = 0;
};

void require_matching(const Block& block, std::uint32_t copies, std::span<const Vertex> mates,
                      const ProofReader& reader) {
  for (Member from = 0; from < block.moves.size(); ++from) {
    const std::string member = "member " + std::to_string(from);
    if (block.twin[from] != none)
      reader.reject(member + " shares its position with another, so no matching applies");
    for (const Edge edge : block.moves.moves(from)) {
      if (block.moves.movers(edge.to(), from) == Movers::nobody)
        reader.reject(member + " has a move that cannot be undone");
    }
    for (Vertex vertex = from * copies; vertex < (from + 1) * copies; ++vertex) {
      const Vertex mate = mates[vertex];
      if (mate == none) continue;
      if (mate >= mates.size() || mate == vertex || mates[mate] != vertex)
        reader.reject(member + " is not its mate's mate");
      if (block.moves.movers(from, mate / copies) == Movers::nobody)
        reader.reject(member + " has no move to its mate");
    }
  }
}

}  // namespace

void check_matching(const Block& block, std::uint32_t copies, std::span<const Vertex> mates,
                    const Conclude& conclude, const ProofReader& reader, const Meter& meter) {
  require_matching(block, copies, mates, reader);
  Forest forest(mates, meter);
  Pulse pulse(meter, "moves checked");
  for (std::size_t next = 0; next < forest.outer().size(); ++next) {
    const Vertex from = forest.outer()[next];
    for (const Edge edge : block.moves.moves(from / copies)) {
      for (Vertex to = edge.to() * copies; to < (edge.to() + 1) * copies; ++to, pulse.beat()) {
        // With no edge between outer vertices, the forest is as good for any multiple of the matching.
        if (copies < block.limit && forest.is_outer(to))
          reader.reject("the matching needs a copy for every visit");
        if (!forest.follow(from, to)) reader.reject("the matching is not maximum");
      }
    }
  }
  for (Member member = 0; member < block.moves.size(); ++member)
    conclude(member, !forest.is_outer(member * copies));
}

}  // namespace sanko::checker
