#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sanko/figure_format.hpp"

namespace sanko {

/// Lays out DOT text and returns the bytes of the picture; for FigureFormat::dot, the text itself. The
/// graph's `layout` attribute picks the engine, so `layout=neato` with `pos="x,y!"` draws at fixed places.
std::string render(const std::string& dot, FigureFormat format);

/// Where Graphviz puts things, in points, with y upwards from 0.
struct Layout {
  struct Place {
    double x = 0;
    double y = 0;
  };

  struct Route {
    std::vector<Place> spline;  ///< Empty if Graphviz found no route.
    Place tip;
    Place label;
  };

  Place size;
  std::vector<Place> nodes;   ///< In the order in which the DOT text names them.
  std::vector<Route> routes;  ///< Likewise.
};

Layout lay_out(const std::string& dot);

/// Users' text as a quoted DOT string that is shown letter for letter.
std::string dot_string(std::string_view text);

/// Users' text for the inside of an HTML-like label.
std::string html_text(std::string_view text);

}  // namespace sanko
