#pragma once

#include <random>
#include <span>

#include "gradient.hpp"

namespace sanko::training {

/// Fits a model to samples. The layers' matrices move by Muon, which is momentum with its singular values
/// made equal, and the other weights by Adam. It is too large for the stack.
template <class Shape>
class Learner {
 public:
  static constexpr unsigned batch = 256;

  /// Takes one step on a random batch.
  void learn(std::mt19937& random, std::span<const Sample> pool, float rate, Errors& errors);

  Model<Shape> model{};

 private:
  Backpropagation<Shape> backpropagation_;
  Model<Shape> gradient_{};
  Model<Shape> mean_{};
  Model<Shape> square_{};
};

}  // namespace sanko::training
