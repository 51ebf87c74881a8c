#pragma once

#include <nlohmann/json.hpp>

#include "cli/terminal.hpp"

namespace sanko::cli {

using Json = nlohmann::ordered_json;

/// Prints one line. Bytes that are not UTF-8 become U+FFFD.
inline void print_json(const Json& value) {
  print(value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace sanko::cli
