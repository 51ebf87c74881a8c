// g++ 12 takes a default-constructed record in LEMON's graph for an uninitialised one.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

#include "solve/superko/matching.hpp"

namespace sanko {
namespace {

/// LEMON cannot be interrupted, but each of its loops asks the graph for targets.
class WatchedGraph : public lemon::SmartGraph {
 public:
  explicit WatchedGraph(const std::function<void()>& now_and_then) : now_and_then_(now_and_then) {}

  Node target(Arc arc) const {
    if (++steps_ % (1U << 18) == 0) now_and_then_();
    return SmartGraph::target(arc);
  }

 private:
  const std::function<void()>& now_and_then_;
  mutable std::uint32_t steps_ = 0;
};

WatchedGraph::Node node_of(std::uint32_t vertex) {
  return WatchedGraph::nodeFromId(static_cast<int>(vertex));
}

struct ChosenEdges {
  const WatchedGraph& graph;
  const std::vector<std::uint32_t>& mate;

  bool operator[](WatchedGraph::Edge edge) const {
    return mate[WatchedGraph::id(graph.u(edge))] ==
           static_cast<std::uint32_t>(WatchedGraph::id(graph.v(edge)));
  }
};

}  // namespace

Matching maximum_matching(std::uint32_t vertices, std::uint32_t edges,
                          const std::function<void(const AddEdge&)>& list_edges,
                          const std::vector<std::uint32_t>& start,
                          const std::function<void()>& now_and_then) {
  WatchedGraph graph(now_and_then);
  graph.reserveNode(static_cast<int>(vertices));
  graph.reserveEdge(static_cast<int>(edges));
  for (std::uint32_t vertex = 0; vertex < vertices; ++vertex) graph.addNode();
  list_edges([&](std::uint32_t left, std::uint32_t right) { graph.addEdge(node_of(left), node_of(right)); });

  lemon::MaxMatching<WatchedGraph> edmonds(graph);
  if (start.empty()) {
    edmonds.greedyInit();
  } else {
    edmonds.matchingInit(ChosenEdges{graph, start});
  }
  edmonds.startSparse();

  Matching matching{std::vector<std::uint32_t>(vertices), std::vector<bool>(vertices)};
  for (std::uint32_t vertex = 0; vertex < vertices; ++vertex) {
    const WatchedGraph::Node mate = edmonds.mate(node_of(vertex));
    matching.mate[vertex] = mate == lemon::INVALID ? unmatched : WatchedGraph::id(mate);
    matching.essential[vertex] = edmonds.status(node_of(vertex)) != lemon::MaxMatching<WatchedGraph>::EVEN;
  }
  return matching;
}

}  // namespace sanko
