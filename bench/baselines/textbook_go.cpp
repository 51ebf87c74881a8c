// Baseline: small-board Go under superko by deepening search over full histories. It stores no values,
// only the move that last worked, so it is sound and slow. Area score, no suicide, two passes end.
// Usage: textbook_go WIDTH HEIGHT positional|situational     14 points at most. Prints Black's score.
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

using Stones = uint32_t;
constexpr int pass = -1;

int width, area;
Stones everywhere, left_edge, right_edge;
bool situational;
bool prover_is_white;  // running out of depth counts against the prover
std::vector<char> seen;
std::vector<int8_t> last_good_move;

Stones grown(Stones s) {
  return (s | (s & ~right_edge) << 1 | (s & ~left_edge) >> 1 | s << width | s >> width) & everywhere;
}

Stones touching(Stones from, Stones within) {
  Stones found = grown(from) & within;
  for (Stones more; (more = grown(found) & within) != found;) found = more;
  return found;
}

Stones breathing(Stones ours, Stones theirs) { return touching(everywhere & ~(ours | theirs), ours); }

int score(Stones ours, Stones theirs) {
  const Stones empty = everywhere & ~(ours | theirs);
  return std::popcount(ours | touching(ours, empty)) - std::popcount(theirs | touching(theirs, empty));
}

size_t history_key(Stones ours, Stones theirs, bool white) {
  return (white ? size_t(theirs) << area | ours : size_t(ours) << area | theirs) * 2 + (situational && white);
}

// Can the player to move, who owns `ours`, score `goal` or more?
bool reaches(Stones ours, Stones theirs, bool white, bool passed, int goal, int depth) {
  if (passed && score(ours, theirs) >= goal) return true;
  if (depth == 0) return white != prover_is_white;
  int8_t& remembered = last_good_move[((size_t(ours) << area | theirs) * 2 + white) * 2 + passed];
  const int first = remembered;  // NOLINT(bugprone-signed-char-misuse): a pass is negative
  for (int i = pass - 1; i < area; ++i) {
    const int move = i < pass ? first : i;
    if (i == first || (move == pass && passed)) continue;
    Stones mine = ours, yours = theirs;
    if (move != pass) {
      if ((ours | theirs) >> move & 1) continue;
      mine |= 1u << move;
      yours = breathing(theirs, mine);
      if (breathing(mine, yours) != mine) continue;
    }
    char& mark = seen[history_key(yours, mine, !white)];
    const char before = mark;
    if (before && move != pass) continue;
    mark = 1;
    const bool works = !reaches(yours, mine, !white, move == pass, 1 - goal, depth - 1);
    mark = before;
    if (works) return remembered = static_cast<int8_t>(move), true;
  }
  return false;
}

int main(int argc, char** argv) {
  width = argc == 4 ? std::atoi(argv[1]) : 0;
  area = argc == 4 ? width * std::atoi(argv[2]) : 0;
  if (area < 1 || area > 14)
    return std::fputs("usage: textbook_go WIDTH HEIGHT RULE, with 14 points at most\n", stderr), 2;
  situational = std::string(argv[3]) == "situational";
  everywhere = (1u << area) - 1;
  for (int row = 0; row < area; row += width) left_edge |= 1u << row, right_edge |= 1u << (row + width - 1);
  seen.assign(size_t(2) << 2 * area, 0);
  last_good_move.assign(size_t(4) << 2 * area, pass);
  seen[0] = 1;
  int low = -area, high = area;
  for (int depth = 1; low < high; ++depth) {
    prover_is_white = false;
    while (low < high && reaches(0, 0, false, false, low + 1, depth)) ++low;
    prover_is_white = true;
    while (low < high && !reaches(0, 0, false, false, high, depth)) --high;
  }
  std::printf("%d\n", low);
}
