#pragma once

#include <string>
#include <string_view>

namespace sanko {

/// Users' text made safe to show: valid UTF-8, with control characters and stray bytes spelled as `\xNN`.
std::string printable(std::string_view text);

}  // namespace sanko
