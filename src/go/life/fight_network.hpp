#pragma once

// The graph network that guesses who wins a fight, and how hard each move is to prove or refute. It only
// steers the search: no answer depends on it. bench/training makes its weights.
//
// All its numbers are bytes. A processor multiplies bytes four times as fast as floats, and every processor
// gets the same result.

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

namespace sanko::life {

/// A position as the network sees it. The nodes are a pass, the empty points in order, and then the chains.
struct FightGraph {
  static constexpr unsigned most_nodes = 65;
  static constexpr unsigned trait_kinds = 256;

  /// Facts about a node, each a number below `trait_kinds`. Those left at 0 are not used.
  using TraitList = std::array<std::uint8_t, 12>;

  /// Pairs of nodes. Each cell makes four at most.
  struct Links {
    std::array<std::array<std::uint8_t, 2>, 256> pairs;
    unsigned size = 0;

    void add(std::uint8_t a, std::uint8_t b) {
      assert(size < pairs.size());
      pairs[size++] = {a, b};
    }
  };

  std::uint8_t mover = 0;  ///< Which of the two sets of heads speaks.
  std::uint8_t moves = 0;  ///< The nodes that are moves.
  std::uint8_t size = 0;
  TraitList shared_traits{};  ///< Every node has these too.
  std::array<TraitList, most_nodes> traits;
  Links adjacent;
  Links diagonal;
};

/// What the network expects of one move.
struct MoveForecast {
  float odds = 0;             ///< The log-odds that it wins.
  float proof_bits = 0;       ///< log2 of the size of its proof, if it wins.
  float refutation_bits = 0;  ///< The same for its refutation, if it loses.
  float need = 0;             ///< The log-odds that it lies in the relevance zone of a pass.
};

struct FightForecast {
  float odds = 0;  ///< The log-odds that the mover wins.
  std::array<MoveForecast, FightGraph::most_nodes> moves;
};

/// Each node has a row of channels, which starts as the sum of its traits' rows. In each layer it takes a
/// message: the first channels summed over the adjacent nodes, and the rest over the diagonal ones. Its next
/// row is a linear function of its own, the message, and the pooled rows of all nodes. Its sums have 16 bits.
/// They overflow very rarely, and that only spoils a guess.
struct FightWeights {
  static constexpr unsigned width = 64;
  static constexpr unsigned depth = 8;
  static constexpr unsigned adjacent_channels = 48;
  static constexpr unsigned heads_per_mover = 8;  ///< A MoveForecast, the value head, and padding.
  static constexpr unsigned value_head = 4;       ///< At the first node, it gives the mover's odds.

  // What a byte is divided by, as a shift. A channel is cut to the range from 0 to `ceiling`.
  static constexpr int channel_shift = 5;  ///< Also for traits and biases.
  static constexpr int weight_shift = 6;
  static constexpr int head_shift = 5;
  static constexpr int pool_shift = 4;  ///< The pool is the sum of the rows, divided so.
  static constexpr int ceiling = 127;

  using Row = std::array<std::int8_t, width>;

  /// The weight from input i to output o is at [i / 4][o][i % 4], as the instructions want it.
  template <unsigned inputs, unsigned outputs>
  using Matrix = std::array<std::array<std::array<std::int8_t, 4>, outputs>, inputs / 4>;

  struct Layer {
    Matrix<2 * width, width> local;  ///< From the node's own row, and then its message.
    Matrix<width, width> pooled;
    Row bias;
  };

  alignas(64) std::array<Row, FightGraph::trait_kinds> traits;
  std::array<Layer, depth> layers;
  Matrix<width, 2 * heads_per_mover> heads;
};

class FightNetwork {
 public:
  /// The ways to run it. They give the same result.
  enum class Kernel : std::uint8_t { portable, avx2, avx512 };
  static Kernel fastest_kernel();

  /// The weights must outlive it, and the kernel must be no later in the list than the fastest.
  explicit FightNetwork(const FightWeights& weights, Kernel kernel = fastest_kernel());

  FightForecast run(const FightGraph& graph) const;

  /// The weights from one input to every output.
  struct alignas(64) Fan {
    std::array<std::int16_t, FightWeights::width> weights;
  };

 private:
  const FightWeights* weights_;
  Kernel kernel_;
  std::vector<Fan> fans_;  ///< For the kernels that go input by input: those of each matrix in turn.
};

const FightWeights& trained_weights();
const FightNetwork& trained_network();

}  // namespace sanko::life
