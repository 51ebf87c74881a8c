#include "learner.hpp"

namespace sanko::training {
namespace {

constexpr float decay = 0.03F;

void step_by_adam(std::span<float> weights, std::span<const float> gradient, std::span<float> mean,
                  std::span<float> square, float rate, Grid grid) {
  for (std::size_t at = 0; at < weights.size(); ++at) {
    mean[at] += 0.1F * (gradient[at] - mean[at]);
    square[at] += 0.01F * (gradient[at] * gradient[at] + 1e-6F - square[at]);
    weights[at] = grid.clamp(weights[at] - rate * (mean[at] / std::sqrt(square[at]) + decay * weights[at]));
  }
}

/// The weights decay towards `diagonal` on their diagonal, and towards 0 elsewhere.
template <class Weights>
void step_by_muon(Weights& weights, const Weights& gradient, Weights& mean, float rate, Grid grid,
                  float diagonal) {
  constexpr float momentum = 0.95F;
  Weights step;
  for (std::size_t row = 0; row < weights.size(); ++row) {
    for (std::size_t at = 0; at < weights[row].size(); ++at) {
      mean[row][at] = momentum * mean[row][at] + gradient[row][at];
      step[row][at] = momentum * mean[row][at] + gradient[row][at];
    }
  }
  orthogonalise(step);
  // This makes a step about as long as Adam's.
  const float scale = 0.2F * std::sqrt(static_cast<float>(weights.size()));
  for (std::size_t row = 0; row < weights.size(); ++row) {
    for (std::size_t at = 0; at < weights[row].size(); ++at) {
      const float excess = weights[row][at] - (row == at ? diagonal : 0);
      weights[row][at] = grid.clamp(weights[row][at] - rate * (scale * step[row][at] + decay * excess));
    }
  }
}

}  // namespace

template <class Shape>
void Learner<Shape>::learn(std::mt19937& random, std::span<const Sample> pool, float rate, Errors& errors) {
  backpropagation_.use(model);
  gradient_ = {};
  std::array<const Sample*, Backpropagation<Shape>::group> group{};
  for (unsigned done = 0; done < batch; done += group.size()) {
    for (const Sample*& sample : group) sample = &pool[random() % pool.size()];
    backpropagation_.add_gradient(group, gradient_, errors);
  }
  for (std::size_t at = 0; at < model.traits.size(); ++at)
    step_by_adam(model.traits[at], gradient_.traits[at], mean_.traits[at], square_.traits[at], rate,
                 Shape::channels);
  for (std::size_t at = 0; at < model.heads.size(); ++at)
    step_by_adam(model.heads[at], gradient_.heads[at], mean_.heads[at], square_.heads[at], rate,
                 Shape::heads);
  for (std::size_t at = 0; at < model.layers.size(); ++at) {
    auto& layer = model.layers[at];
    const auto& gradient = gradient_.layers[at];
    auto& mean = mean_.layers[at];
    step_by_muon(layer.local, gradient.local, mean.local, rate, Shape::weights, 1);
    step_by_muon(layer.pooled, gradient.pooled, mean.pooled, rate / 2, Shape::weights, 0);
    step_by_adam(layer.bias, gradient.bias, mean.bias, square_.layers[at].bias, rate, Shape::channels);
  }
}

template class Learner<LifeShape>;
template class Learner<ScoreShape>;

}  // namespace sanko::training
