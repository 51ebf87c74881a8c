#pragma once

// Backpropagation. "Blame" is the slope of the loss with respect to a value.

#include <memory>
#include <span>

#include "model.hpp"

namespace sanko::training {

/// Sums of the errors on some samples.
struct Errors {
  double odds = 0;  ///< Cross-entropy, over the labelled moves.
  double size = 0;  ///< Squared error of log2 of the proof's size, over the same.
  double moves = 0;
  double value = 0;  ///< Cross-entropy of the mover's chance, over the labelled positions.
  double positions = 0;
};

/// Finds the gradient of a model's loss, a few samples at a time.
template <class Shape>
class Backpropagation {
 public:
  /// The samples of one call. Their nodes are stacked, so that the weights are read once for all of them.
  static constexpr unsigned group = 8;

  /// Takes the weights as they would be stored, so that training allows for the rounding.
  void use(const Model<Shape>& model);

  void add_gradient(std::span<const Sample* const, group> samples, Model<Shape>& gradient, Errors& errors);

 private:
  static constexpr unsigned width = Shape::width;
  static constexpr unsigned most_nodes = group * Graph::most_nodes;
  static constexpr unsigned heads = 2 * heads_per_mover;

  void forward();
  void blame_heads(Model<Shape>& gradient, Errors& errors);
  void blame_layer(unsigned layer, typename Model<Shape>::Layer& gradient);
  void blame_traits(Model<Shape>& gradient);
  void for_each_node(const auto& visit) const;
  void for_each_message(const auto& visit) const;

  Model<Shape> model_;
  std::array<Matrix<width, 2 * width>, Shape::depth> local_transposed_;
  std::array<Matrix<width, width>, Shape::depth> pooled_transposed_;
  Matrix<heads, width> heads_transposed_;

  std::array<const Sample*, group> samples_{};
  std::array<unsigned, group + 1> first_node_{};
  unsigned rows_ = 0;  ///< The nodes, and padding that takes no blame.

  std::array<Matrix<most_nodes, 2 * width>, Shape::depth> inputs_{};  ///< Each node's row and message.
  std::array<Matrix<group, width>, Shape::depth> pools_{};
  Matrix<most_nodes, width> outputs_{};  ///< Of the latest layer.
  Matrix<most_nodes, width> blame_{};    ///< For the outputs of the layer in hand.
  Matrix<most_nodes, 2 * width> input_blame_{};
};

}  // namespace sanko::training
