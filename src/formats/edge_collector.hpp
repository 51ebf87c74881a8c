#pragma once

#include <vector>

#include "formats/edge_block.hpp"
#include "games/graph_game.hpp"

namespace sanko {

/// Turns the blocks of an edge list into a graph.
///
/// Positions are numbered in the order in which they first have a move, and the ends after them, so the
/// start is 0. Files list a position's moves together and neighbours near each other, whatever their names,
/// and this numbering carries that order into memory. It does not depend on where the blocks were cut.
class EdgeCollector {
 public:
  explicit EdgeCollector(const Meter& meter);

  /// Blocks must come in the file's order.
  void add(const EdgeBlock& block);

  bool empty() const { return moves_ == 0; }
  GraphGame build() &&;

 private:
  struct Part {
    MeteredVector<EdgeBlock::Run> runs;  // `from` is a position, and later the run's first place in the graph
    MeteredVector<Edge> targets;         // `to` is a NameCode
    MeteredVector<std::uint32_t> ends;   // the places in the graph that still hold a NameCode
  };

  /// One more than the name's position, or 0 if it has none yet.
  std::uint32_t& slot(NameCode code) {
    return code < first_text_code ? by_number_[code] : by_text_[code - first_text_code];
  }

  Position position_of(NameCode code);
  void place(Part& part, Array<Edge>& edges);

  Meter meter_;
  Dictionary dictionary_;
  MeteredVector<std::uint32_t> by_number_;
  MeteredVector<std::uint32_t> by_text_;
  MeteredVector<NameCode> codes_;
  std::vector<Part> parts_;
  std::uint64_t moves_ = 0;
};

}  // namespace sanko
