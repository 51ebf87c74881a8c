#pragma once

// A small graph network that guesses how hard each move is to prove or refute. It only steers the search of
// whole boards: no answer depends on it. bench/training makes its weights.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "search/traits.hpp"

namespace sanko::inline searching {

/// A position as the network sees it. The nodes are a pass, the empty points in order, and then the chains.
struct Features {
  static constexpr unsigned trait_kinds = 128;
  static constexpr unsigned traits_per_node = 6;
  static constexpr unsigned most_nodes = 65;

  struct Node {
    std::uint64_t links = 0;  ///< Bit i stands for node i + 1.
    std::array<std::uint8_t, traits_per_node> traits{};
  };

  std::array<std::uint8_t, 3> shared_traits{};
  std::uint8_t mover = 0;  ///< Which of the two sets of heads speaks.
  std::uint8_t moves = 0;  ///< The nodes that are moves.
  std::uint8_t size = 0;
  std::array<Node, most_nodes> nodes;
};

struct Network {
  static constexpr unsigned width = 32;
  static constexpr unsigned depth = 4;
  static constexpr float pool_scale = 0.125F;

  using Row = std::array<float, width>;
  using Matrix = std::array<Row, width>;
  using Rows = std::array<Row, Features::most_nodes>;

  /// A node's next row is its own, plus these applied to it, to its neighbours' sum and to the sum of all
  /// nodes; with negative values cut to zero.
  struct Layer {
    Matrix own;
    Matrix near;
    Matrix all;
    Row bias;
  };

  /// For one move: the log-odds that it wins; log2 of the size of its proof, and of its refutation; and the
  /// log-odds that it needs a refutation of its own, since it lies in the relevance zone of a pass.
  using Forecast = std::array<float, 4>;

  alignas(64) std::array<Row, Features::trait_kinds> traits;
  std::array<Layer, depth> layers;
  std::array<std::array<Row, 4>, 2> heads;  ///< For each mover.

  /// The rows before each layer, and after the last.
  struct Activations {
    alignas(64) std::array<Rows, depth + 1> rows;
    std::array<Forecast, Features::most_nodes> forecasts;
  };

  void run(const Features& features, Activations& out) const;
};

inline constexpr std::size_t weight_count = sizeof(Network) / sizeof(float);

/// The trained weights are stored as whole multiples of this.
inline constexpr float weight_unit = 1.0F / 256;

using StoredWeights = std::array<std::int16_t, weight_count>;

constexpr Network network_from(const StoredWeights& stored) {
  std::array<float, weight_count> weights{};
  for (std::size_t at = 0; at < weight_count; ++at)
    weights[at] = static_cast<float>(stored[at]) * weight_unit;
  return std::bit_cast<Network>(weights);
}

}  // namespace sanko::inline searching
