#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/graph.hpp"
#include "go/state.hpp"
#include "go/symmetry.hpp"

namespace sanko::go {

inline constexpr int most_graph_cells = 28;

/// The states that can be reached from a start, with the passes left out, and one vertex for all the images
/// of a state.
class StateGraph {
 public:
  struct Options {
    bool suicide = false;
    bool bans_ko = true;

    /// Lets either player move at any time, and uses only the symmetries that keep the start as it is, so
    /// that every image of a vertex can be reached.
    bool any_order = false;
  };

  /// The marks on the edges.
  static constexpr Movers counting_pass = Movers::white;
  static constexpr Movers other_move = Movers::black;

  /// The layout may have most_graph_cells.
  StateGraph(const Layout& layout, const State<Cells32>& start, Options options, const Meter& meter);

  /// About the most vertices that there can be.
  static double likely_size(const Layout& layout);

  const Bitboard<Cells32>& board() const { return board_; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(keys_.size()); }
  const Adjacency& backwards() const { return backwards_; }
  unsigned move_count(Position vertex) const { return move_counts_[vertex]; }

  State<Cells32> state(Position vertex) const;

  /// The state must be one that can be reached.
  Position vertex(const State<Cells32>& state) const { return slots_[place_of(least_key(state))].vertex; }

  /// The different states that a vertex stands for.
  void images(Position vertex, std::vector<State<Cells32>>& states) const;

  template <class Visit>
  void for_each_move(const State<Cells32>& state, Visit&& visit) const {
    go::for_each_move(board_, state, options_.bans_ko, visit);
  }

 private:
  struct Slot {
    std::uint64_t key;  ///< 0 if empty.
    Position vertex;
  };

  std::uint64_t least_key(const State<Cells32>& state) const;
  std::size_t place_of(std::uint64_t key) const;
  Position intern(std::uint64_t key, const Meter& meter);
  Adjacency explore(const Meter& meter);

  Options options_;
  Bitboard<Cells32> board_;
  Symmetries<Cells32> symmetries_;
  bool swaps_colours_;
  MeteredVector<std::uint64_t> keys_;
  MeteredVector<std::uint8_t> move_counts_;
  Array<Slot> slots_;
  Adjacency backwards_;
};

}  // namespace sanko::go
