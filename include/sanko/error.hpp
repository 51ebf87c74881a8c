#pragma once

#include <stdexcept>

namespace sanko {

/// Bad input or a bad option. The message names the place and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The time or memory ran out before there was anything to return. The message says which.
class BudgetError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace sanko
