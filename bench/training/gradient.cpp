#include "gradient.hpp"

namespace sanko::training {
namespace {

constexpr float need_weight = 0.25F;
constexpr float value_weight = 2;

float chance_of(float log_odds) { return 1 / (1 + std::exp(-std::clamp(log_odds, -15.0F, 15.0F))); }

double cross_entropy(float truth, float chance) {
  return -truth * std::log(chance) - (1 - truth) * std::log(1 - chance);
}

/// The slope of the loss, for a forecast of a logarithm that is too high by `miss`. It is steeper below, so
/// that the network learns the mean of the sizes and not of their logarithms: a rare large proof costs the
/// most.
float size_slope(float miss) { return 1.5F * (1 - std::exp2(std::min(-miss, 2.0F))); }

template <unsigned size>
void add(float* __restrict sum, const float* __restrict row, float times = 1) {
  for (unsigned at = 0; at < size; ++at) sum[at] += row[at] * times;
}

/// A value that was cut to its range passes no blame back.
template <class Shape>
void excuse_cut(float* __restrict blame, const float* __restrict values) {
  for (unsigned at = 0; at < Shape::width; ++at)
    blame[at] = values[at] > 0 && values[at] < Shape::ceiling ? blame[at] : 0;
}

template <class Shape>
void cut(float* values) {
  for (unsigned at = 0; at < Shape::width; ++at)
    values[at] = std::min(std::max(values[at], 0.0F), Shape::ceiling);
}

}  // namespace

template <class Shape>
void Backpropagation<Shape>::use(const Model<Shape>& model) {
  const auto round = [](std::span<float> row, Grid grid) {
    for (float& weight : row) weight = grid.steps(weight) * grid.unit;
  };
  model_ = model;
  for (auto& row : model_.traits) round(row, Shape::channels);
  for (auto& row : model_.heads) round(row, Shape::heads);
  heads_transposed_ = transposed(model_.heads);
  for (unsigned at = 0; at < Shape::depth; ++at) {
    auto& layer = model_.layers[at];
    for (auto& row : layer.local) round(row, Shape::weights);
    for (auto& row : layer.pooled) round(row, Shape::weights);
    round(layer.bias, Shape::channels);
    local_transposed_[at] = transposed(layer.local);
    pooled_transposed_[at] = transposed(layer.pooled);
  }
}

/// Calls visit(sample's index, node of its graph, row).
template <class Shape>
void Backpropagation<Shape>::for_each_node(const auto& visit) const {
  for (unsigned each = 0; each < group; ++each) {
    for (unsigned row = first_node_[each]; row < first_node_[each + 1]; ++row)
      visit(each, row - first_node_[each], row);
  }
}

/// Calls visit.operator()<first channel, channels>(row, other row) for each link, both ways round.
template <class Shape>
void Backpropagation<Shape>::for_each_message(const auto& visit) const {
  constexpr unsigned split = Shape::adjacent_channels;
  for (unsigned each = 0; each < group; ++each) {
    const Graph& graph = samples_[each]->graph;
    const unsigned first = first_node_[each];
    for (const auto [a, b] : std::span(graph.adjacent.pairs).first(graph.adjacent.size)) {
      visit.template operator()<0, split>(first + a, first + b);
      visit.template operator()<0, split>(first + b, first + a);
    }
    if constexpr (split < width) {
      for (const auto [a, b] : std::span(graph.diagonal.pairs).first(graph.diagonal.size)) {
        visit.template operator()<split, width - split>(first + a, first + b);
        visit.template operator()<split, width - split>(first + b, first + a);
      }
    }
  }
}

template <class Shape>
void Backpropagation<Shape>::forward() {
  Matrix<group, width> shared{};
  for (unsigned each = 0; each < group; ++each) {
    for (const std::uint8_t trait : samples_[each]->graph.shared_traits)
      add<width>(shared[each].data(), model_.traits[trait].data());
  }
  for_each_node([&](unsigned each, unsigned node, unsigned row) {
    Vector<width> sum = shared[each];
    for (const std::uint8_t trait : samples_[each]->graph.traits[node])
      add<width>(sum.data(), model_.traits[trait].data());
    outputs_[row] = sum;
  });
  for (unsigned at = 0; at < Shape::depth; ++at) {
    auto& inputs = inputs_[at];
    auto& pools = pools_[at];
    pools = {};
    for_each_node([&](unsigned each, unsigned, unsigned row) {
      cut<Shape>(outputs_[row].data());
      inputs[row] = {};
      add<width>(inputs[row].data(), outputs_[row].data());
      add<width>(pools[each].data(), outputs_[row].data(), Shape::pool_scale);
    });
    for_each_message([&]<unsigned first, unsigned channels>(unsigned to, unsigned from) {
      add<channels>(&inputs[to][width + first], &outputs_[from][first]);
    });
    for (Vector<width>& pool : pools) cut<Shape>(pool.data());
    shared.fill(model_.layers[at].bias);
    add_product(shared.data(), pools.data(), group, model_.layers[at].pooled.data());
    for_each_node([&](unsigned each, unsigned, unsigned row) {
      cut<Shape>(&inputs[row][width]);
      outputs_[row] = shared[each];
    });
    std::fill(outputs_.begin() + first_node_[group], outputs_.begin() + rows_, Vector<width>{});
    add_product(outputs_.data(), inputs.data(), rows_, model_.layers[at].local.data());
  }
  for (unsigned row = 0; row < rows_; ++row) cut<Shape>(outputs_[row].data());
}

template <class Shape>
void Backpropagation<Shape>::blame_heads(Model<Shape>& gradient, Errors& errors) {
  Matrix<most_nodes, heads> forecasts{};
  Matrix<most_nodes, heads> slopes{};
  add_product(forecasts.data(), outputs_.data(), rows_, model_.heads.data());
  for_each_node([&](unsigned each, unsigned node, unsigned row) {
    const Sample& sample = *samples_[each];
    const float* forecast = &forecasts[row][sample.graph.mover * heads_per_mover];
    float* slope = &slopes[row][sample.graph.mover * heads_per_mover];
    if (node == 0 && sample.chance >= 0) {
      const float chance = chance_of(forecast[life::FightWeights::value_head]);
      slope[life::FightWeights::value_head] = value_weight * (chance - sample.chance);
      errors.value += cross_entropy(sample.chance, chance);
      ++errors.positions;
    }
    const Sample::Label& label = sample.labels[node];
    if (label.chance < 0) return;
    slope[0] = chance_of(forecast[0]) - label.chance;
    errors.odds += cross_entropy(label.chance, chance_of(forecast[0]));
    ++errors.moves;
    for (const unsigned outcome : {0U, 1U}) {
      if (label.log_sizes[outcome] < 0) continue;
      const float likelihood = outcome == 0 ? label.chance : 1 - label.chance;
      const float miss = forecast[1 + outcome] - label.log_sizes[outcome];
      slope[1 + outcome] = Shape::size_weight * likelihood * size_slope(miss);
      errors.size += likelihood * miss * miss;
    }
    if (label.needed >= 0)
      slope[3] = need_weight * (chance_of(forecast[3]) - static_cast<float>(label.needed));
  });
  add_transposed_product(gradient.heads.data(), outputs_.data(), slopes.data(), rows_);
  std::fill_n(blame_.begin(), rows_, Vector<width>{});
  add_product(blame_.data(), slopes.data(), rows_, heads_transposed_.data());
  for (unsigned row = 0; row < rows_; ++row) excuse_cut<Shape>(blame_[row].data(), outputs_[row].data());
}

/// Passes `blame_` from the layer's outputs back to those of the layer before.
template <class Shape>
void Backpropagation<Shape>::blame_layer(unsigned layer, typename Model<Shape>::Layer& gradient) {
  const auto& inputs = inputs_[layer];
  add_transposed_product(gradient.local.data(), inputs.data(), blame_.data(), rows_);
  std::fill_n(input_blame_.begin(), rows_, Vector<2 * width>{});
  add_product(input_blame_.data(), blame_.data(), rows_, local_transposed_[layer].data());

  Matrix<group, width> totals{};
  for_each_node(
      [&](unsigned each, unsigned, unsigned row) { add<width>(totals[each].data(), blame_[row].data()); });
  add_transposed_product(gradient.pooled.data(), pools_[layer].data(), totals.data(), group);
  Matrix<group, width> pool_blame{};
  add_product(pool_blame.data(), totals.data(), group, pooled_transposed_[layer].data());
  for (unsigned each = 0; each < group; ++each) {
    add<width>(gradient.bias.data(), totals[each].data());
    excuse_cut<Shape>(pool_blame[each].data(), pools_[layer][each].data());
  }

  for_each_node([&](unsigned each, unsigned, unsigned row) {
    excuse_cut<Shape>(&input_blame_[row][width], &inputs[row][width]);
    std::copy_n(input_blame_[row].begin(), width, blame_[row].begin());
    add<width>(blame_[row].data(), pool_blame[each].data(), Shape::pool_scale);
  });
  for_each_message([&]<unsigned first, unsigned channels>(unsigned to, unsigned from) {
    add<channels>(&blame_[from][first], &input_blame_[to][width + first]);
  });
  for_each_node(
      [&](unsigned, unsigned, unsigned row) { excuse_cut<Shape>(blame_[row].data(), inputs[row].data()); });
}

template <class Shape>
void Backpropagation<Shape>::blame_traits(Model<Shape>& gradient) {
  Matrix<group, width> totals{};
  for_each_node([&](unsigned each, unsigned node, unsigned row) {
    add<width>(totals[each].data(), blame_[row].data());
    for (const std::uint8_t trait : samples_[each]->graph.traits[node])
      add<width>(gradient.traits[trait].data(), blame_[row].data());
  });
  for (unsigned each = 0; each < group; ++each) {
    for (const std::uint8_t trait : samples_[each]->graph.shared_traits)
      add<width>(gradient.traits[trait].data(), totals[each].data());
  }
  gradient.traits[0] = {};  // It stands for no trait.
}

template <class Shape>
void Backpropagation<Shape>::add_gradient(std::span<const Sample* const, group> samples,
                                          Model<Shape>& gradient, Errors& errors) {
  for (unsigned each = 0; each < group; ++each) {
    samples_[each] = samples[each];
    first_node_[each + 1] = first_node_[each] + samples[each]->graph.size;
  }
  rows_ = (first_node_[group] + row_block - 1) / row_block * row_block;
  forward();
  blame_heads(gradient, errors);
  for (unsigned layer = Shape::depth; layer-- > 0;) blame_layer(layer, gradient.layers[layer]);
  blame_traits(gradient);
}

template class Backpropagation<LifeShape>;
template class Backpropagation<ScoreShape>;

}  // namespace sanko::training
