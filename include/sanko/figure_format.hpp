#pragma once

#include <cstdint>
#include <string_view>

namespace sanko {

enum class FigureFormat : std::uint8_t { svg, png, pdf, dot };

/// The format that a file name's extension asks for. Throws InputError for any other extension.
FigureFormat figure_format(std::string_view file_name);

}  // namespace sanko
