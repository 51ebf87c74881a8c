#pragma once

#include <algorithm>
#include <cstdint>

namespace sanko::inline searching {

/// Numbers the facts that a network is told about a node: each takes the next few numbers. Trait 0 stands for
/// none.
class Traits {
 public:
  explicit Traits(unsigned first) : next_(first) {}

  /// One of `kinds` values. Anything larger counts as the last.
  std::uint8_t pick(unsigned value, unsigned kinds) {
    next_ += kinds;
    return static_cast<std::uint8_t>(next_ - kinds + std::min(value, kinds - 1));
  }

 private:
  unsigned next_;
};

}  // namespace sanko::inline searching
