#include "superko/games.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace sanko::test {
namespace {

class Paths {
 public:
  Paths(const SmallGame& game, Rule rule)
      : by_player_(rule.kind != RuleKind::positional), limit_(by_player_ ? 1 : rule.limit) {
    number(game.start);
    for (const Move& move : game.moves) {
      const std::size_t to = number(move.to);
      const std::size_t from = number(move.from);
      if (move.owner != Owner::white) moves_[from][0].push_back(to);
      if (move.owner != Owner::black) moves_[from][1].push_back(to);
    }
    visits_.assign(2 * moves_.size(), 0);
  }

  std::size_t number(const std::string& name) {
    const auto [entry, fresh] = numbers_.emplace(name, moves_.size());
    if (fresh) moves_.emplace_back();
    return entry->second;
  }

  char& visits(std::size_t position, std::size_t to_move) {
    return visits_[2 * position + (by_player_ ? to_move : 0)];
  }

  std::vector<std::size_t> legal_moves(std::size_t from, std::size_t mover) {
    std::vector<std::size_t> legal = moves_[from][mover];
    std::erase_if(
        legal, [&](std::size_t to) { return static_cast<unsigned char>(visits(to, 1 - mover)) >= limit_; });
    return legal;
  }

  bool wins_on_arrival(std::size_t position, std::size_t to_move) {
    const std::string key = visits_ + std::to_string(2 * position + to_move);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    ++visits(position, to_move);
    const bool wins = std::ranges::any_of(legal_moves(position, to_move),
                                          [&](std::size_t to) { return !wins_on_arrival(to, 1 - to_move); });
    --visits(position, to_move);
    return known_[key] = wins;
  }

 private:
  bool by_player_;
  std::uint32_t limit_;
  std::map<std::string, std::size_t> numbers_;
  std::vector<std::array<std::vector<std::size_t>, 2>> moves_;
  std::string visits_;
  std::unordered_map<std::string, bool> known_;
};

}  // namespace

SmallGame clustered_game(std::mt19937& random, int clusters, int largest, bool partisan) {
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  SmallGame game{"0"};
  const auto add = [&](int from, int to, Owner owner) {
    game.moves.push_back({std::to_string(from), std::to_string(to), owner});
  };
  const auto owner = [&] { return partisan && below(2) == 0 ? static_cast<Owner>(below(2)) : Owner::both; };
  for (int cluster = 0, first = 0; cluster < clusters; ++cluster) {
    const int size = 1 + below(largest);
    const bool undoable = below(2) == 0;
    const int moves = size + below(undoable ? size : 2 * size);
    for (int i = 0; i < moves; ++i) {
      const int from = first + i % size;
      const int to = first + below(size);
      if (from == to && below(4) != 0) continue;
      const Owner mover = owner();
      add(from, to, mover);
      if (undoable)
        add(to, from, mover == Owner::both ? mover : (mover == Owner::black ? Owner::white : Owner::black));
    }
    for (int exits = first == 0 ? 0 : 1 + below(3); exits > 0; --exits)
      add(below(first), first + below(size), owner());
    first += size;
  }
  return game;
}

SmallGame geography(std::mt19937& random, int positions, int degree) {
  SmallGame game{"0"};
  for (int move = 0; move < positions * degree; ++move) {
    game.moves.push_back({std::to_string(move / degree), std::to_string(random() % positions)});
  }
  return game;
}

Label try_every_path(const SmallGame& game, Rule rule, Player first) {
  return Paths(game, rule).wins_on_arrival(0, static_cast<std::size_t>(first)) ? Label::win : Label::loss;
}

std::string fault_in_path(const SmallGame& game, Rule rule, Player first, Label result, const Line& line) {
  if (line.positions.empty() || line.positions[0] != game.start || line.loop)
    return "it is no path from the start";
  Paths paths(game, rule);
  std::size_t here = 0;
  auto mover = static_cast<std::size_t>(first);
  ++paths.visits(here, mover);
  for (std::size_t ply = 1; ply < line.positions.size(); ++ply) {
    const std::size_t to = paths.number(line.positions[ply]);
    if (std::ranges::count(paths.legal_moves(here, mover), to) == 0)
      return "move " + std::to_string(ply) + " is illegal";
    ++paths.visits(here = to, mover = 1 - mover);
  }
  if (!paths.legal_moves(here, mover).empty()) return "it stops before the game does";
  return (line.positions.size() % 2 == 0) == (result == Label::win) ? "" : "the wrong side wins";
}

}  // namespace sanko::test
