// Mu Torere, a Maori game on an eight-pointed star, solved through the library. With --csv it prints the
// game as an edge list instead.
//
// A position is the eight points in order round the star, a slash, and the centre. A stone moves to the
// empty place if it is next to it, and may enter the centre only from beside an enemy stone.

#include <iostream>
#include <sanko/sanko.hpp>
#include <string>

namespace {

constexpr std::size_t points = 8;
constexpr std::size_t centre = points + 1;

void list_moves(std::string_view position, const sanko::AddMove& add) {
  const std::size_t empty = position.find('.');
  for (std::size_t from = 0; from <= centre; ++from) {
    const char stone = position[from];
    if (stone != 'B' && stone != 'W') continue;
    const std::size_t left = (from + points - 1) % points;
    const std::size_t right = (from + 1) % points;
    const bool legal = empty == centre ? position[left] != stone || position[right] != stone
                                       : from == centre || left == empty || right == empty;
    if (!legal) continue;
    std::string next(position);
    std::swap(next[from], next[empty]);
    add(next, stone == 'B' ? sanko::Owner::black : sanko::Owner::white);
  }
}

void list_and_print_moves(std::string_view from, const sanko::AddMove& add) {
  list_moves(from, [&](std::string_view to, sanko::Owner owner) {
    std::cout << from << ',' << to << (owner == sanko::Owner::black ? ",black\n" : ",white\n");
    add(to, owner);
  });
}

}  // namespace

int main(int argc, char** argv) {
  constexpr std::string_view start = "BBBBWWWW/.";
  if (argc > 1 && std::string_view(argv[1]) == "--csv") {
    std::cout << "# Mu Torere, as printed by library/mu_torere.cpp\nfrom,to,player\n";
    sanko::explore_game(start, list_and_print_moves);
    return 0;
  }
  const sanko::Game game = sanko::explore_game(start, list_moves);
  for (const char* const name : {"none", "simple", "counter:20"}) {
    const sanko::Labels labels = sanko::label(game, {.rule = sanko::parse_rule(name)});
    std::cout << name << ": " << labels.counts().states << " states, "
              << to_string(labels.start(sanko::Player::black)) << " for Black moving first\n";
  }
}
