#pragma once

// The two networks as training sees them: one design in floats, at two sizes. FightWeights describes it.

#include <limits>
#include <random>

#include "matrix.hpp"
#include "sample.hpp"
#include "search/network.hpp"

namespace sanko::training {

/// How a kind of weight is stored: as a whole multiple of `unit`, up to `most` of them either way.
struct Grid {
  float unit;
  float most;

  float clamp(float weight) const { return std::clamp(weight, -most * unit, most * unit); }
  float steps(float weight) const { return std::nearbyint(clamp(weight) / unit); }
};

struct LifeShape {
  using Stored = life::FightWeights;
  static constexpr unsigned width = Stored::width;
  static constexpr unsigned depth = Stored::depth;
  static constexpr unsigned adjacent_channels = Stored::adjacent_channels;
  static constexpr float pool_scale = 1.0F / (1 << Stored::pool_shift);
  static constexpr Grid channels{1.0F / (1 << Stored::channel_shift), Stored::ceiling};
  static constexpr Grid weights{1.0F / (1 << Stored::weight_shift), Stored::ceiling};
  static constexpr Grid heads{1.0F / (1 << Stored::head_shift), Stored::ceiling};
  static constexpr float ceiling = channels.unit * channels.most;
  static constexpr float size_weight =
      0.15F;  ///< How much an error in a size counts, beside one in the odds.
};

struct ScoreShape {
  using Stored = Network;
  static constexpr unsigned width = Stored::width;
  static constexpr unsigned depth = Stored::depth;
  static constexpr unsigned adjacent_channels = width;
  static constexpr float pool_scale = Stored::pool_scale;
  static constexpr Grid channels{weight_unit, 32'000};
  static constexpr Grid weights = channels;
  static constexpr Grid heads = channels;
  static constexpr float ceiling = std::numeric_limits<float>::max();
  static constexpr float size_weight = 0.5F;
};

inline constexpr unsigned heads_per_mover = life::FightWeights::heads_per_mover;

template <class Shape>
struct Model {
  static constexpr unsigned width = Shape::width;

  struct Layer {
    Matrix<2 * width, width> local;
    Matrix<width, width> pooled;
    Vector<width> bias;
  };

  Matrix<Graph::trait_kinds, width> traits;
  std::array<Layer, Shape::depth> layers;
  Matrix<width, 2 * heads_per_mover> heads;
};

/// Small random weights, with which each layer passes its rows on nearly unchanged.
void randomise(Model<LifeShape>& model, std::mt19937& random);

void load(const life::FightWeights& network, Model<LifeShape>& model);
void load(const Network& network, Model<ScoreShape>& model);

/// Rounds the weights to their grids.
void store(const Model<LifeShape>& model, life::FightWeights& network);
void store(const Model<ScoreShape>& model, Network& network);

}  // namespace sanko::training
