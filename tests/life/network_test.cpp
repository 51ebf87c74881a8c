// Each way of running the network, against its definition written out one number at a time.

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <span>
#include <vector>

#include "go/life/fight_network.hpp"

namespace sanko::test {
namespace {

using life::FightGraph;
using life::FightNetwork;
using life::FightWeights;
using Channels = std::array<int, FightWeights::width>;

int as_channel(int sum, int shift) {
  const int rounded = static_cast<std::int16_t>(sum + (1 << shift >> 1)) >> shift;
  return std::clamp(rounded, 0, FightWeights::ceiling);
}

int product(const auto& matrix, unsigned first_input, const Channels& inputs, unsigned output) {
  int sum = 0;
  for (unsigned at = 0; at < inputs.size(); ++at)
    sum += inputs[at] * matrix[(first_input + at) / 4][output][at % 4];
  return sum;
}

std::vector<Channels> after_layer(const FightWeights::Layer& layer, const FightGraph& graph,
                                  const std::vector<Channels>& rows) {
  std::vector<Channels> messages(rows.size());
  Channels pool{};
  for (unsigned channel = 0; channel < FightWeights::width; ++channel) {
    const auto& links = channel < FightWeights::adjacent_channels ? graph.adjacent : graph.diagonal;
    for (const auto [one, another] : std::span(links.pairs).first(links.size)) {
      messages[one][channel] += rows[another][channel];
      messages[another][channel] += rows[one][channel];
    }
    for (Channels& message : messages) message[channel] = as_channel(message[channel], 0);
    for (const Channels& row : rows) pool[channel] += row[channel];
    pool[channel] = as_channel(pool[channel], FightWeights::pool_shift);
  }
  std::vector<Channels> next(rows.size());
  for (unsigned output = 0; output < FightWeights::width; ++output) {
    const int shared =
        layer.bias[output] * (1 << FightWeights::weight_shift) + product(layer.pooled, 0, pool, output);
    for (std::size_t node = 0; node < rows.size(); ++node) {
      const int sum = shared + product(layer.local, 0, rows[node], output) +
                      product(layer.local, FightWeights::width, messages[node], output);
      next[node][output] = as_channel(sum, FightWeights::weight_shift);
    }
  }
  return next;
}

/// The mover's odds, and then the four numbers of each move.
std::vector<float> run_naively(const FightWeights& weights, const FightGraph& graph) {
  std::vector<Channels> rows(graph.size);
  for (unsigned node = 0; node < graph.size; ++node) {
    for (unsigned channel = 0; channel < FightWeights::width; ++channel) {
      int sum = 0;
      for (const auto& traits : {graph.shared_traits, graph.traits[node]}) {
        for (const std::uint8_t trait : traits) sum += weights.traits[trait][channel];
      }
      rows[node][channel] = as_channel(sum, 0);
    }
  }
  for (const FightWeights::Layer& layer : weights.layers) rows = after_layer(layer, graph, rows);
  const auto head = [&](unsigned node, unsigned index) {
    const int sum =
        product(weights.heads, 0, rows[node], graph.mover * FightWeights::heads_per_mover + index);
    return static_cast<float>(sum) / (1 << (FightWeights::channel_shift + FightWeights::head_shift));
  };
  std::vector<float> numbers{head(0, FightWeights::value_head)};
  for (unsigned node = 0; node < graph.moves; ++node)
    numbers.insert(numbers.end(), {head(node, 0), head(node, 1), head(node, 2), head(node, 3)});
  return numbers;
}

std::vector<float> numbers_of(const life::FightForecast& forecast, unsigned moves) {
  std::vector<float> numbers{forecast.odds};
  for (const life::MoveForecast& move : std::span(forecast.moves).first(moves))
    numbers.insert(numbers.end(), {move.odds, move.proof_bits, move.refutation_bits, move.need});
  return numbers;
}

FightGraph random_graph(std::mt19937& random, std::uint8_t size) {
  const auto below = [&](unsigned bound) { return static_cast<std::uint8_t>(random() % bound); };
  const auto any_trait = [&] { return below(FightGraph::trait_kinds); };
  FightGraph graph{.mover = below(2), .moves = static_cast<std::uint8_t>(1 + below(size)), .size = size};
  std::ranges::generate(graph.shared_traits, any_trait);
  for (FightGraph::TraitList& traits : graph.traits) std::ranges::generate(traits, any_trait);
  for (int link = 0; link < 4 * size; ++link) {
    const std::uint8_t one = below(size);
    const std::uint8_t another = below(size);
    if (one != another) (link % 2 == 0 ? graph.adjacent : graph.diagonal).add(one, another);
  }
  return graph;
}

TEST(LifeNetwork, EachKernelOfThisProcessorGivesTheDefinedNumbers) {
  std::mt19937 random(1);
  for (const std::uint8_t size : {1, 2, 3, 4, 5, 11, 20, 33, 64, 65}) {
    const FightGraph graph = random_graph(random, size);
    const std::vector<float> expected = run_naively(life::trained_weights(), graph);
    for (int kernel = 0; kernel <= static_cast<int>(FightNetwork::fastest_kernel()); ++kernel) {
      const FightNetwork network(life::trained_weights(), static_cast<FightNetwork::Kernel>(kernel));
      EXPECT_EQ(numbers_of(network.run(graph), graph.moves), expected)
          << "kernel " << kernel << ", size " << +size;
    }
  }
}

}  // namespace
}  // namespace sanko::test
