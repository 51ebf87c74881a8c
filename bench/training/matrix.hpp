#pragma once

// The little linear algebra that training needs. The matrices are so small that a call to a BLAS would take
// as long as the product.

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>

namespace sanko::training {

template <unsigned size>
struct alignas(64) Vector : std::array<float, size> {};

template <unsigned rows, unsigned columns>
using Matrix = std::array<Vector<columns>, rows>;

/// Products take this many rows at once, so that each has a multiple of it.
inline constexpr unsigned row_block = 4;

/// Adds the product of `left`, whose entry (i, k) is left(i, k), and `right` to the rows of `sum`.
template <unsigned columns>
void add_product(std::span<Vector<columns>> sum, const auto& left, std::span<const Vector<columns>> right) {
  using Lanes [[gnu::vector_size(64), gnu::may_alias]] = float;
  constexpr unsigned parts = std::min(columns / 16, 4U);
  assert(sum.size() % row_block == 0);
  for (unsigned column = 0; column < columns; column += 16 * parts) {
    for (std::size_t row = 0; row < sum.size(); row += row_block) {
      Lanes block[row_block * parts];
      const auto stored = [&](unsigned at) {
        return reinterpret_cast<Lanes*>(&sum[row + at / parts][column]);
      };
#pragma GCC unroll 16
      for (unsigned at = 0; at < row_block * parts; ++at) block[at] = stored(at)[at % parts];
      for (std::size_t inner = 0; inner < right.size(); ++inner) {
        const auto* factors = reinterpret_cast<const Lanes*>(&right[inner][column]);
#pragma GCC unroll 16
        for (unsigned at = 0; at < row_block * parts; ++at)
          block[at] += factors[at % parts] * left(row + at / parts, inner);
      }
#pragma GCC unroll 16
      for (unsigned at = 0; at < row_block * parts; ++at) stored(at)[at % parts] = block[at];
    }
  }
}

/// sum += left × right
template <unsigned inner, unsigned columns>
void add_product(Vector<columns>* sum, const Vector<inner>* left, std::size_t rows,
                 const Vector<columns>* right) {
  add_product<columns>({sum, rows}, [&](std::size_t row, std::size_t at) { return left[row][at]; },
                       {right, inner});
}

/// sum += transpose(left) × right, where both have `inner` rows.
template <unsigned rows, unsigned columns>
void add_transposed_product(Vector<columns>* sum, const Vector<rows>* left, const Vector<columns>* right,
                            std::size_t inner) {
  constexpr std::size_t cached_rows = 48;
  for (std::size_t first = 0; first < inner; first += cached_rows) {
    add_product<columns>({sum, rows}, [&](std::size_t row, std::size_t at) { return left[first + at][row]; },
                         {right + first, std::min(cached_rows, inner - first)});
  }
}

template <std::size_t rows, unsigned columns>
Matrix<columns, rows> transposed(const std::array<Vector<columns>, rows>& matrix) {
  Matrix<columns, rows> result;
  for (unsigned row = 0; row < rows; ++row) {
    for (unsigned column = 0; column < columns; ++column) result[column][row] = matrix[row][column];
  }
  return result;
}

/// Moves every singular value to about 1, by Newton-Schulz iteration with the coefficients of the Muon
/// optimiser.
template <std::size_t rows, unsigned columns>
void orthogonalise(std::array<Vector<columns>, rows>& matrix) {
  float squares = 1e-20F;
  for (const auto& row : matrix) {
    for (const float entry : row) squares += entry * entry;
  }
  for (auto& row : matrix) {
    for (float& entry : row) entry /= std::sqrt(squares);
  }
  for (int iteration = 0; iteration < 5; ++iteration) {
    Matrix<columns, columns> gram{};
    add_transposed_product(gram.data(), matrix.data(), matrix.data(), rows);
    Matrix<columns, columns> factor{};
    add_product(factor.data(), gram.data(), columns, gram.data());
    for (unsigned row = 0; row < columns; ++row) {
      for (unsigned at = 0; at < columns; ++at)
        factor[row][at] = 2.0315F * factor[row][at] - 4.775F * gram[row][at];
      factor[row][row] += 3.4445F;
    }
    const auto before = std::exchange(matrix, {});
    add_product(matrix.data(), before.data(), rows, factor.data());
  }
}

}  // namespace sanko::training
