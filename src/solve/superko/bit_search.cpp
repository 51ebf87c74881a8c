#include "solve/superko/search.hpp"
namespace sanko {
std::unique_ptr<Search> bit_search(const Subgame&, const SearchLimits&, const Meter&) { return nullptr; }
}  // namespace sanko
