// Writes a benchmark graph as an edge list, "from to" a line, to standard output.
// Usage: make_graph random|deep|geography|undirected POSITIONS SEED
//   random      one position in ten is an end; the rest have four moves anywhere. Shallow, much of it drawn.
//   deep        moves go a short way up or down a line, so labels travel the whole length. Names are
//   shuffled. geography   three moves from every position, and no end. undirected  one and a half edges a
//   position, each written in both directions.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <string>
#include <vector>

uint64_t state;

uint32_t below(uint32_t bound) {  // splitmix64
  uint64_t z = state += 0x9E3779B97F4A7C15;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
  z = (z ^ z >> 27) * 0x94D049BB133111EB;
  return (z ^ z >> 31) % bound;
}

void edge(uint32_t from, uint32_t to) { std::printf("%u %u\n", from, to); }

void distinct_moves(uint32_t from, size_t count, uint32_t positions) {
  std::vector<uint32_t> used{from};
  while (used.size() <= count) {
    const uint32_t to = below(positions);
    if (std::count(used.begin(), used.end(), to)) continue;
    used.push_back(to);
    edge(from, to);
  }
}

// Every third rung is lost: it can only step down to a won rung. The others reach the lost rung below them.
void deep(uint32_t positions) {
  std::vector<uint32_t> name(positions);
  std::iota(name.begin(), name.end(), 0);
  for (uint32_t i = positions - 1; i > 0; --i) std::swap(name[i], name[below(i + 1)]);
  for (uint32_t rung = positions - 1; rung > 0; --rung) {
    edge(name[rung], name[rung - 1]);
    if (rung > 1) edge(name[rung], name[rung - 2]);
    const uint32_t up = rung + 1 + below(8);
    if (rung % 3 != 0 && up < positions) edge(name[rung], name[up]);
  }
}

int main(int argc, char** argv) {
  const std::string family = argc == 4 ? argv[1] : "";
  const uint32_t positions = argc == 4 ? std::atol(argv[2]) : 0;
  if (positions < 8)
    return std::fputs("usage: make_graph FAMILY POSITIONS SEED, with 8 positions or more\n", stderr), 2;
  state = std::atol(argv[3]);
  if (family == "deep") return deep(positions), 0;
  for (uint32_t from = 0; from < positions; ++from) {
    if (family == "geography") {
      distinct_moves(from, 3, positions);
    } else if (family == "random") {
      // An end is named by a move into it, so that every position is in the file.
      if (from > 0 && below(10) == 0)
        edge(0, from);
      else
        distinct_moves(from, 4, positions);
    } else if (family == "undirected") {
      for (uint32_t i = 0; i <= from % 2; ++i) {
        const uint32_t to = (from + 1 + below(positions - 1)) % positions;
        edge(from, to), edge(to, from);
      }
    } else {
      return std::fputs("unknown family\n", stderr), 2;
    }
  }
}
