#include "go/life/fight_network.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

#include "core/cpu.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace sanko::life {
namespace {

using Fan = FightNetwork::Fan;

constexpr unsigned width = FightWeights::width;
constexpr unsigned fans_per_layer = 3 * width;
constexpr unsigned heads = 2 * FightWeights::heads_per_mover;

/// A node's row, and then its message.
struct alignas(64) Node {
  std::array<std::int8_t, 2 * width> channels;
};

using Nodes = std::array<Node, FightGraph::most_nodes>;
using HeadSums = std::array<std::array<std::int32_t, heads>, FightGraph::most_nodes>;

/// Where a layer's sums start. Half a step more makes the final shift round to the nearest.
constexpr std::int16_t start_from(std::int8_t bias) {
  constexpr int step = 1 << FightWeights::weight_shift;
  return static_cast<std::int16_t>(bias * step + step / 2);
}

template <unsigned bytes>
struct Vectors;

template <>
struct Vectors<16> {
  using Bytes [[gnu::vector_size(16), gnu::may_alias]] = std::uint8_t;
  using Words [[gnu::vector_size(16), gnu::may_alias]] = std::int16_t;
  using Unsigned [[gnu::vector_size(16), gnu::may_alias]] = std::uint16_t;
};

template <>
struct Vectors<32> {
  using Bytes [[gnu::vector_size(32), gnu::may_alias]] = std::uint8_t;
  using Words [[gnu::vector_size(32), gnu::may_alias]] = std::int16_t;
  using Unsigned [[gnu::vector_size(32), gnu::may_alias]] = std::uint16_t;
};

template <>
struct Vectors<64> {
  using Bytes [[gnu::vector_size(64), gnu::may_alias]] = std::uint8_t;
  using Words [[gnu::vector_size(64), gnu::may_alias]] = std::int16_t;
  using Unsigned [[gnu::vector_size(64), gnu::may_alias]] = std::uint16_t;
};

/// A word for each channel. The even channels are kept apart from the odd ones, so that bytes become words,
/// and words bytes, by shifts alone.
template <unsigned bytes>
class Total {
 public:
  [[gnu::always_inline]] void add(const std::int8_t* row) {
#pragma GCC unroll 4
    for (unsigned part = 0; part < parts; ++part) {
      const Unsigned& pairs = reinterpret_cast<const Unsigned*>(row)[part];
      sums_[part] += reinterpret_cast<Unsigned>(reinterpret_cast<Words>(pairs << 8) >> 8);
      sums_[parts + part] += reinterpret_cast<Unsigned>(reinterpret_cast<Words>(pairs) >> 8);
    }
  }

  [[gnu::always_inline]] void add(const Fan& fan, std::uint16_t times) {
#pragma GCC unroll 8
    for (unsigned part = 0; part < 2 * parts; ++part)
      sums_[part] += reinterpret_cast<const Unsigned*>(&fan)[part] * times;
  }

  [[gnu::always_inline]] void add_to_all(std::uint16_t amount) {
#pragma GCC unroll 8
    for (Unsigned& sum : sums_) sum += amount;
  }

  [[gnu::always_inline]] void scale(std::uint16_t times) {
#pragma GCC unroll 8
    for (Unsigned& sum : sums_) sum *= times;
  }

  /// Makes the node's row: the sums, shifted down and cut to the range of a channel.
  [[gnu::always_inline]] void store(int shift, Node& node) const {
    const Words most = Words{} + FightWeights::ceiling;
    Words cut[2 * parts];
#pragma GCC unroll 8
    for (unsigned part = 0; part < 2 * parts; ++part) {
      cut[part] = reinterpret_cast<Words>(sums_[part]) >> shift;
      cut[part] = cut[part] > 0 ? cut[part] : Words{};
      cut[part] = cut[part] < most ? cut[part] : most;
    }
#pragma GCC unroll 4
    for (unsigned part = 0; part < parts; ++part)
      reinterpret_cast<Words*>(&node)[part] = cut[part] | cut[parts + part] << 8;
  }

 private:
  using Words = typename Vectors<bytes>::Words;
  using Unsigned = typename Vectors<bytes>::Unsigned;
  static constexpr unsigned parts = width / bytes;

  Unsigned sums_[2 * parts] = {};
};

/// Adds the fans of a matrix, with their weights in the order of a Total.
template <class Matrix>
void add_fans(const Matrix& matrix, std::vector<Fan>& fans) {
  for (unsigned input = 0; input < 4 * matrix.size(); ++input) {
    Fan& fan = fans.emplace_back();
    for (unsigned output = 0; output < width; ++output)
      fan.weights[output % 2 * width / 2 + output / 2] = std::int16_t{matrix[input / 4][output][input % 4]};
  }
}

/// The products of a layer and of the heads, on any processor. Three inputs in four are zero, and it skips
/// those.
template <unsigned bytes>
struct SparseProducts {
  static constexpr unsigned vector_bytes = bytes;

  const FightWeights& weights;
  std::span<const Fan> fans;

  [[gnu::always_inline]] void apply(unsigned layer, const Node& pool, std::span<const Node> nodes,
                                    Nodes& next) const {
    const Fan* local = &fans[layer * fans_per_layer];
    Total<bytes> shared;
    shared.add(weights.layers[layer].bias.data());
    shared.scale(1 << FightWeights::weight_shift);
    shared.add_to_all(start_from(0));
    add_products(shared, pool.channels.data(), local + 2 * width);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
      Total<bytes> total = shared;
      add_products(total, nodes[node].channels.data(), local);
      add_products(total, nodes[node].channels.data() + width, local + width);
      total.store(FightWeights::weight_shift, next[node]);
    }
  }

  [[gnu::always_inline]] void read_heads(std::span<const Node> nodes, unsigned mover, HeadSums& sums) const {
    const unsigned first = mover * FightWeights::heads_per_mover;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
      sums[node] = {};
      for (std::uint64_t rest = nonzero(nodes[node].channels.data()); rest != 0; rest &= rest - 1) {
        const int input = std::countr_zero(rest);
#pragma GCC unroll 8
        for (unsigned head = first; head <= first + FightWeights::value_head; ++head)
          sums[node][head] += nodes[node].channels[input] * weights.heads[input / 4][head][input % 4];
      }
    }
  }

  /// A bit for each of a row's channels that is not zero.
  [[gnu::always_inline]] static std::uint64_t nonzero(const std::int8_t* row) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t bits = 0;
#pragma GCC unroll 8
    for (unsigned at = 0; at < width; at += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, row + at, sizeof(eight));
      // The sum sets each such byte's top bit, and the product gathers those in the top byte.
      const std::uint64_t tops = (eight + 0x7f7f7f7f7f7f7f7f) & 0x8080808080808080;
      bits |= tops * 0x0002040810204081 >> 56 << at;
    }
    return bits;
  }

  [[gnu::always_inline]] static void add_products(Total<bytes>& total, const std::int8_t* row,
                                                  const Fan* from) {
    for (std::uint64_t rest = nonzero(row); rest != 0; rest &= rest - 1) {
      const int input = std::countr_zero(rest);
      total.add(from[input], static_cast<std::uint8_t>(row[input]));
    }
  }
};

#ifdef __x86_64__
/// The same products, with an instruction that takes 64 of them at once. It is not worth skipping zeros.
struct DenseProducts {
  static constexpr unsigned vector_bytes = 64;
  static constexpr unsigned lanes = 16;
  static constexpr unsigned batch = 4;  ///< Nodes that share each load of weights.

  using Sums [[gnu::vector_size(64)]] = std::int32_t;

  const FightWeights& weights;

  SANKO_TARGET_VNNI void apply(unsigned layer, const Node& pool, std::span<const Node> nodes,
                               Nodes& next) const {
    constexpr unsigned parts = width / lanes;
    std::array<std::int32_t, width> starts;
    std::ranges::transform(weights.layers[layer].bias, starts.begin(), start_from);
    Sums shared[parts];
    std::memcpy(shared, starts.data(), sizeof(shared));
    accumulate<1>(shared, weights.layers[layer].pooled, {&pool});
    for (std::size_t first = 0; first < nodes.size(); first += batch) {
      const std::array<const Node*, batch> members = batch_from(nodes, first);
      Sums sums[batch * parts];
#pragma GCC unroll 16
      for (unsigned at = 0; at < batch * parts; ++at) sums[at] = shared[at % parts];
      accumulate<batch>(sums, weights.layers[layer].local, members);
#pragma GCC unroll 16
      for (unsigned at = 0; at < batch * parts; ++at) {
        const auto scaled = reinterpret_cast<__m512i>(sums[at] << 16 >> (16 + FightWeights::weight_shift));
        const __m128i cut = _mm_max_epi8(_mm512_maskz_cvtsepi32_epi8(0xffff, scaled), _mm_setzero_si128());
        std::memcpy(&next[members[at / parts] - nodes.data()].channels[at % parts * lanes], &cut,
                    sizeof(cut));
      }
    }
  }

  SANKO_TARGET_VNNI void read_heads(std::span<const Node> nodes, unsigned, HeadSums& results) const {
    for (std::size_t first = 0; first < nodes.size(); first += batch) {
      const std::array<const Node*, batch> members = batch_from(nodes, first);
      Sums sums[batch] = {};
      accumulate<batch>(sums, weights.heads, members);
#pragma GCC unroll 4
      for (unsigned at = 0; at < batch; ++at)
        std::memcpy(results[members[at] - nodes.data()].data(), &sums[at], sizeof(Sums));
    }
  }

  /// The last batch is filled up with its last node.
  static std::array<const Node*, batch> batch_from(std::span<const Node> nodes, std::size_t first) {
    std::array<const Node*, batch> members{};
#pragma GCC unroll 4
    for (unsigned at = 0; at < batch; ++at) members[at] = &nodes[std::min(first + at, nodes.size() - 1)];
    return members;
  }

  /// Adds each node's channels times the matrix to its share of the sums.
  template <std::size_t count, std::size_t vectors, class Matrix>
  SANKO_TARGET_VNNI static void accumulate(Sums (&sums)[vectors], const Matrix& matrix,
                                           const std::array<const Node*, count>& nodes) {
    constexpr unsigned parts = vectors / count;
    for (unsigned quad = 0; quad < matrix.size(); ++quad) {
#pragma GCC unroll 16
      for (unsigned at = 0; at < vectors; ++at) {
        std::int32_t inputs = 0;
        std::memcpy(&inputs, &nodes[at / parts]->channels[4 * quad], sizeof(inputs));
        // With the intrinsic, g++ 12 copies each sum to another register and back.
        asm("vpdpbusd %2, %1, %0"
            : "+v"(sums[at])
            : "v"(_mm512_set1_epi32(inputs)), "v"(_mm512_load_si512(&matrix[quad][at % parts * lanes])));
      }
    }
  }
};
#endif

/// Adds the channels from `first` to `end` of each linked node's row to the other's message.
template <unsigned bytes, unsigned first, unsigned end>
[[gnu::always_inline]] inline void send(const FightGraph::Links& links, Nodes& nodes) {
  using Bytes = typename Vectors<bytes>::Bytes;
  constexpr unsigned parts = width / bytes;
  alignas(64) static constexpr FightWeights::Row mask = [] {
    FightWeights::Row row{};
    std::fill(row.begin() + first, row.begin() + end, -1);
    return row;
  }();
  const Bytes most = Bytes{} + FightWeights::ceiling;
  for (const auto [one, another] : std::span(links.pairs).first(links.size)) {
    auto* const a = reinterpret_cast<Bytes*>(&nodes[one]);
    auto* const b = reinterpret_cast<Bytes*>(&nodes[another]);
#pragma GCC unroll 4
    for (unsigned part = first / bytes; part * bytes < end; ++part) {
      const Bytes& sent = reinterpret_cast<const Bytes*>(mask.data())[part];
      const Bytes to_a = a[parts + part] + (b[part] & sent);
      const Bytes to_b = b[parts + part] + (a[part] & sent);
      a[parts + part] = to_a < most ? to_a : most;
      b[parts + part] = to_b < most ? to_b : most;
    }
  }
}

template <class Products>
[[gnu::always_inline]] inline FightForecast evaluate(const Products& products, const FightGraph& graph) {
  constexpr unsigned bytes = Products::vector_bytes;
  const FightWeights& weights = products.weights;
  std::array<Nodes, 2> buffers;
  Total<bytes> shared;
  for (const std::uint8_t trait : graph.shared_traits) shared.add(weights.traits[trait].data());
  for (unsigned node = 0; node < graph.size; ++node) {
    Total<bytes> total = shared;
#pragma GCC unroll 12
    for (const std::uint8_t trait : graph.traits[node]) total.add(weights.traits[trait].data());
    total.store(0, buffers[0][node]);
  }
  for (unsigned layer = 0; layer < FightWeights::depth; ++layer) {
    Nodes& nodes = buffers[layer % 2];
    Total<bytes> all;
    for (Node& node : std::span(nodes).first(graph.size)) {
      all.add(node.channels.data());
      std::memset(&node.channels[width], 0, width);
    }
    all.add_to_all(1 << FightWeights::pool_shift >> 1);
    Node pool;
    all.store(FightWeights::pool_shift, pool);
    send<bytes, 0, FightWeights::adjacent_channels>(graph.adjacent, nodes);
    send<bytes, FightWeights::adjacent_channels, width>(graph.diagonal, nodes);
    const unsigned wanted = layer + 1 == FightWeights::depth ? graph.moves : graph.size;
    products.apply(layer, pool, std::span(nodes).first(wanted), buffers[1 - layer % 2]);
  }
  HeadSums sums{};
  products.read_heads(std::span(buffers[FightWeights::depth % 2]).first(graph.moves), graph.mover, sums);
  const auto head = [&](unsigned node, unsigned index) {
    constexpr float unit = 1.0F / (1 << (FightWeights::channel_shift + FightWeights::head_shift));
    return static_cast<float>(sums[node][graph.mover * FightWeights::heads_per_mover + index]) * unit;
  };
  FightForecast forecast{head(0, FightWeights::value_head)};
  for (unsigned node = 0; node < graph.moves; ++node)
    forecast.moves[node] = {head(node, 0), head(node, 1), head(node, 2), head(node, 3)};
  return forecast;
}

#ifdef __x86_64__
SANKO_TARGET_VNNI [[gnu::flatten]] FightForecast evaluate_with_avx512(const FightWeights& weights,
                                                                      const FightGraph& graph) {
  return evaluate(DenseProducts{weights}, graph);
}

SANKO_TARGET_AVX2 FightForecast evaluate_with_avx2(const SparseProducts<32>& products,
                                                   const FightGraph& graph) {
  return evaluate(products, graph);
}
#endif

}  // namespace

FightNetwork::Kernel FightNetwork::fastest_kernel() {
  if (cpu_has(Instructions::vnni)) return Kernel::avx512;
  return cpu_has(Instructions::avx2) ? Kernel::avx2 : Kernel::portable;
}

FightNetwork::FightNetwork(const FightWeights& weights, Kernel kernel) : weights_(&weights), kernel_(kernel) {
  assert(kernel <= fastest_kernel());
  if (kernel == Kernel::avx512) return;
  fans_.reserve(FightWeights::depth * fans_per_layer);
  for (const FightWeights::Layer& layer : weights.layers) {
    add_fans(layer.local, fans_);
    add_fans(layer.pooled, fans_);
  }
}

FightForecast FightNetwork::run(const FightGraph& graph) const {
  assert(graph.moves > 0 && graph.moves <= graph.size);
  switch (kernel_) {
#ifdef __x86_64__
    case Kernel::avx512: return evaluate_with_avx512(*weights_, graph);
    case Kernel::avx2: return evaluate_with_avx2({*weights_, fans_}, graph);
#endif
    default: return evaluate(SparseProducts<16>{*weights_, fans_}, graph);
  }
}

const FightWeights& trained_weights() {
  static constexpr auto weights = std::bit_cast<FightWeights>(std::array<std::int8_t, sizeof(FightWeights)>{
#include "go/life/weights.inc"
  });
  return weights;
}

const FightNetwork& trained_network() {
  static const FightNetwork network(trained_weights());
  return network;
}

}  // namespace sanko::life
