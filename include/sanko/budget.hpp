#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace sanko {

struct Progress {
  std::string_view activity;  ///< What is being counted, such as "states built".
  std::uint64_t done = 0;
  std::uint64_t total = 0;  ///< 0 when it is not known.
};

/// What one call may spend.
struct Budget {
  std::optional<std::chrono::duration<double>> time;
  std::optional<std::uint64_t> memory;  ///< Bytes. Default: half of what the machine or its cgroup allows.
  unsigned threads = 0;                 ///< 0 is one for each core. No answer depends on it.

  /// Called a few times a second during long work, from any thread but never from two at once.
  std::function<void(const Progress&)> on_progress;
};

}  // namespace sanko
