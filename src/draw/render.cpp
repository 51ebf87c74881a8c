#include "draw/render.hpp"

#include <graphviz/gvc.h>

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <stdexcept>

#include "core/graphviz_lock.hpp"
#include "core/text.hpp"
#include "sanko/error.hpp"

namespace sanko {
namespace {

const char* renderer_name(FigureFormat format) {
  return format == FigureFormat::svg ? "svg" : (format == FigureFormat::png ? "png" : "pdf");
}

/// One context serves the process: freeing it unloads plug-ins that do not survive being loaded again.
GVC_t* context() {
  static GVC_t* const shared = gvContext();
  return shared;
}

}  // namespace

FigureFormat figure_format(std::string_view file_name) {
  const std::string extension = extension_of(file_name);
  if (extension == "svg") return FigureFormat::svg;
  if (extension == "png") return FigureFormat::png;
  if (extension == "pdf") return FigureFormat::pdf;
  if (extension == "dot" || extension == "gv") return FigureFormat::dot;
  throw InputError(printable(file_name) + ": a figure's name must end in .svg, .png, .pdf or .dot");
}

std::string render(const std::string& dot, FigureFormat format) {
  if (format == FigureFormat::dot) return dot;
  const auto lock = lock_graphviz();
  GVC_t* const graphviz = context();
  agseterr(AGMAX);  // keeps its messages off standard error
  const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> graph(agmemread(dot.c_str()), agclose);
  if (!graph || gvLayout(graphviz, graph.get(), "dot") != 0) {
    throw std::runtime_error("Graphviz could not lay out the figure; are its plug-ins installed?");
  }
  char* bytes = nullptr;
  std::size_t size = 0;
  std::FILE* const stream = open_memstream(&bytes, &size);
  const bool drawn = stream != nullptr && gvRender(graphviz, graph.get(), renderer_name(format), stream) == 0;
  gvFreeLayout(graphviz, graph.get());
  if (stream != nullptr) std::fclose(stream);
  const std::unique_ptr<char, void (*)(void*)> owner(bytes, std::free);
  if (!drawn) throw std::runtime_error(std::string("Graphviz could not write ") + renderer_name(format));
  return {bytes, size};
}

std::string dot_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : printable(text)) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
    if (letter == '&') quoted += "amp;";
  }
  return quoted + '"';
}

std::string html_text(std::string_view text) {
  std::string escaped;
  for (const char letter : printable(text)) {
    switch (letter) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      case ']': escaped += "&#93;"; break;  // Graphviz's XML reader rejects a text that is just "]"
      case '\\': escaped += "\\\\"; break;  // or \N would become the node's name
      default: escaped += letter;
    }
  }
  return escaped;
}

}  // namespace sanko
