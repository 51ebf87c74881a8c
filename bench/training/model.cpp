#include "model.hpp"

namespace sanko::training {
namespace {

/// Calls visit(float, byte, grid) for each weight in its two forms.
void pair_life_weights(auto& model, auto& network, const auto& visit) {
  const auto pair_rows = [&](auto& floats, auto& bytes) {
    for (std::size_t at = 0; at < floats.size(); ++at) visit(floats[at], bytes[at], LifeShape::channels);
  };
  const auto pair_matrices = [&](auto& floats, auto& bytes, Grid grid) {
    for (std::size_t input = 0; input < floats.size(); ++input) {
      for (std::size_t output = 0; output < floats[input].size(); ++output)
        visit(floats[input][output], bytes[input / 4][output][input % 4], grid);
    }
  };
  for (std::size_t trait = 0; trait < model.traits.size(); ++trait)
    pair_rows(model.traits[trait], network.traits[trait]);
  for (std::size_t at = 0; at < model.layers.size(); ++at) {
    pair_matrices(model.layers[at].local, network.layers[at].local, LifeShape::weights);
    pair_matrices(model.layers[at].pooled, network.layers[at].pooled, LifeShape::weights);
    pair_rows(model.layers[at].bias, network.layers[at].bias);
  }
  pair_matrices(model.heads, network.heads, LifeShape::heads);
}

/// Calls visit(trained, stored, excess) for each weight. A Network adds each node's own row by itself, which
/// the model does with an excess of 1 on a diagonal.
void pair_score_weights(auto& model, auto& network, const auto& visit) {
  for (unsigned output = 0; output < Network::width; ++output) {
    for (unsigned trait = 0; trait < Features::trait_kinds; ++trait)
      visit(model.traits[trait][output], network.traits[trait][output], 0.0F);
    for (unsigned at = 0; at < Network::depth; ++at) {
      auto& trained = model.layers[at];
      auto& stored = network.layers[at];
      visit(trained.bias[output], stored.bias[output], 0.0F);
      for (unsigned input = 0; input < Network::width; ++input) {
        visit(trained.local[input][output], stored.own[input][output], input == output ? 1.0F : 0.0F);
        visit(trained.local[Network::width + input][output], stored.near[input][output], 0.0F);
        visit(trained.pooled[input][output], stored.all[input][output], 0.0F);
      }
    }
    for (const unsigned mover : {0U, 1U}) {
      for (unsigned head = 0; head < network.heads[mover].size(); ++head)
        visit(model.heads[output][mover * heads_per_mover + head], network.heads[mover][head][output], 0.0F);
    }
  }
}

}  // namespace

void randomise(Model<LifeShape>& model, std::mt19937& random) {
  const auto fill = [&](auto& matrix, float deviation) {
    for (auto& row : matrix) {
      for (float& weight : row) weight = std::normal_distribution<float>(0, deviation)(random);
    }
  };
  fill(model.traits, 0.12F);
  model.traits[0] = {};
  fill(model.heads, 0.04F);
  for (auto& layer : model.layers) {
    fill(layer.local, 0.015F);
    fill(layer.pooled, 0.01F);
    for (unsigned at = 0; at < LifeShape::width; ++at) layer.local[at][at] += 1;
  }
}

void load(const life::FightWeights& network, Model<LifeShape>& model) {
  pair_life_weights(model, network, [](float& weight, std::int8_t byte, Grid grid) {
    weight = static_cast<float>(byte) * grid.unit;
  });
}

void store(const Model<LifeShape>& model, life::FightWeights& network) {
  pair_life_weights(model, network, [](float weight, std::int8_t& byte, Grid grid) {
    byte = static_cast<std::int8_t>(grid.steps(weight));
  });
}

void load(const Network& network, Model<ScoreShape>& model) {
  pair_score_weights(model, network,
                     [](float& trained, float stored, float excess) { trained = stored + excess; });
}

void store(const Model<ScoreShape>& model, Network& network) {
  pair_score_weights(model, network, [](float trained, float& stored, float excess) {
    stored = ScoreShape::weights.steps(trained - excess) * weight_unit;
  });
}

}  // namespace sanko::training
