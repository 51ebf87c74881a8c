#pragma once

#include <string>
#include <string_view>

#include "sanko/figure_format.hpp"

namespace sanko {

/// Lays out DOT text and returns the bytes of the picture; for FigureFormat::dot, the text itself. The
/// graph's `layout` attribute picks the engine, so `layout=neato` with `pos="x,y!"` draws at fixed places.
std::string render(const std::string& dot, FigureFormat format);

/// Users' text as a quoted DOT string that is shown letter for letter.
std::string dot_string(std::string_view text);

/// Users' text for the inside of an HTML-like label.
std::string html_text(std::string_view text);

}  // namespace sanko
