#include "problems.hpp"

#include <algorithm>
#include <optional>

#include "go/life/chase.hpp"
#include "go/life/rescue.hpp"

namespace sanko::training {
namespace {

using life::Points;

constexpr go::Size size{19, 19};

int between(std::mt19937& random, int least, int most) {
  return least + static_cast<int>(random() % (most - least + 1));
}

Points random_area(std::mt19937& random, int empty_points) {
  const int place = between(random, 0, 19);
  const int left = place < 12 ? 0 : 2;
  const int top = place < 19 ? 0 : 2;
  const int points = empty_points + between(random, 3, 5 + empty_points / 2);
  const int tallest = between(random, 3, place < 12 ? 4 + empty_points / 14 : 4);
  Points area;
  int height = between(random, left == 0 ? 3 : 2, tallest);
  for (int x = left; x < size.width - 2 && std::ssize(area) < points; ++x) {
    const int rows = std::clamp(points - static_cast<int>(area.size()), 1, height);
    for (int y = 0; y < rows; ++y) area.emplace(x, top + y);
    if (between(random, 0, 2) == 0) height = std::clamp(height + between(random, -1, 1), 2, tallest);
  }
  return area;
}

/// White's stones keep to the rim, off the first line, and tend to connect.
void scatter_stones(std::mt19937& random, go::Board& board, const Points& area, int stones) {
  const Points rim = life::border_of(life::border_of(area, size), size);
  const std::vector<go::Point> points(area.begin(), area.end());
  const int black_share = between(random, 0, 35);
  const int cohesion = between(random, 1, 5);
  while (stones > 0) {
    const go::Point point = points[random() % points.size()];
    const bool black = between(random, 0, 99) < black_share;
    const auto is_white = [&](go::Point next) { return board.at(next) == go::Stone::white; };
    const auto friends = std::ranges::count_if(go::points_beside(point, size), is_white);
    int chance = (rim.contains(point) ? 3 : 2) * (point.x == 0 || point.y == 0 ? 1 : 6);
    if (friends == 1) chance *= cohesion;
    if (board.at(point) != go::Stone::none || between(random, 0, 99) >= (black ? 15 : chance)) continue;
    board.set(point, black ? go::Stone::black : go::Stone::white);
    --stones;
  }
}

std::optional<Problem> walled_group(std::mt19937& random, int empty_points) {
  Points area = random_area(random, empty_points);
  if (std::ssize(area) <= empty_points) return std::nullopt;
  go::Board board(size);
  for (const go::Point point : go::all_points(size)) {
    const auto touches = [&](go::Point in) {
      return std::abs(in.x - point.x) <= 1 && std::abs(in.y - point.y) <= 1;
    };
    if (!area.contains(point) && std::ranges::any_of(area, touches)) board.set(point, go::Stone::black);
  }
  scatter_stones(random, board, area, static_cast<int>(area.size()) - empty_points);
  Points target;
  for (const go::Point point : area) {
    if (board.at(point) == go::Stone::none) continue;
    const Points chain = life::block_at(board, point);
    if (life::liberties_of(board, chain).empty()) return std::nullopt;
    if (board.at(point) == go::Stone::white && chain.size() > target.size()) target = chain;
  }
  if (target.empty()) return std::nullopt;
  return Problem{board, {.targets = {*target.begin()}, .region = area}};
}

/// Takes some stones out of the wall, and moves others a step away.
void loosen_wall(std::mt19937& random, go::Board& board, const Points& area) {
  const int looseness = between(random, 10, 50);
  const Points near = life::border_of(area, size);
  for (const go::Point point : go::all_points(size)) {
    if (area.contains(point) || board.at(point) == go::Stone::none) continue;
    const bool on_edge = point.x == 0 || point.y == 0;
    if (between(random, 0, 99) >= (on_edge ? 85 : looseness) ||
        (!near.contains(point) && between(random, 0, 1) == 0))
      continue;
    board.set(point, go::Stone::none);
    const go::Point further(point.x + between(random, 0, 1), point.y + 1);
    if (size.contains(further) && !area.contains(further) && between(random, 0, 2) == 0)
      board.set(further, go::Stone::black);
  }
}

/// Puts a few short chains of White's against the outside of the wall, or into it, so that parts of the wall
/// are cut off or short of liberties.
void add_outsiders(std::mt19937& random, go::Board& board, const Points& area) {
  const Points rim = life::border_of(area, size);
  Points near = life::without(life::border_of(rim, size), area);
  life::merge(near, rim);
  const std::vector<go::Point> points(near.begin(), near.end());
  for (int chains = between(random, 1, 4); chains > 0; --chains) {
    go::Point point = points[random() % points.size()];
    const Player colour = between(random, 0, 4) == 0 ? Player::black : Player::white;
    for (int stones = between(random, 1, 5); stones > 0; --stones) {
      go::Board next = board;
      std::vector<go::Point> removed;
      const bool is_free = board.at(point) == go::Stone::none && !area.contains(point);
      if (is_free && !next.play(colour, point, removed) && removed.empty()) board = next;
      const std::vector<go::Point> beside = go::points_beside(point, size);
      point = beside[random() % beside.size()];
    }
  }
}

/// Both sides play next to stones, most often the opponent's and those played last, and never into atari.
go::Board contact_fight(std::mt19937& random) {
  go::Board board(size);
  const int place = between(random, 0, 9);
  std::vector<go::Point> played{{place < 5 ? 2 : 8, place < 9 ? 2 : 8}};
  board.set(played[0], go::Stone::white);
  for (const int stones = between(random, 8, 32); std::ssize(played) < stones;) {
    const Player mover = played.size() % 2 == 1 ? Player::black : Player::white;
    const int last = static_cast<int>(played.size()) - 1;
    const go::Point from =
        played[between(random, between(random, 0, 1) == 0 ? 0 : std::max(0, last - 2), last)];
    const int step = between(random, 0, 9) == 0 ? 2 : 1;
    const go::Point point(from.x + between(random, -step, step), from.y + between(random, -step, step));
    if (!size.contains(point) || board.at(point) != go::Stone::none) continue;
    if ((point.x == 0 || point.y == 0) && between(random, 0, 3) > 0) continue;
    go::Board next = board;
    std::vector<go::Point> removed;
    if (next.play(mover, point, removed)) continue;
    if (life::liberties_of(next, life::block_at(next, point)).size() == 1 && between(random, 0, 9) > 0)
      continue;
    board = next;
    played.push_back(point);
  }
  return board;
}

/// A stone of a random chain. The larger the chain, the likelier.
go::Point random_stone(std::mt19937& random, const go::Board& board) {
  for (;;) {
    const go::Point point(between(random, 0, size.width - 1), between(random, 0, size.height - 1));
    if (board.at(point) != go::Stone::none &&
        between(random, 1, 3) <= std::ssize(life::block_at(board, point)))
      return point;
  }
}

/// One of the terms that `sanko life` would use for this stone's group.
std::optional<Problem> posed_as_group(std::mt19937& random, const go::Board& board, go::Point target) {
  for (life::Subject subject : life::subjects_for(board, {target}, {})) {
    if (subject.kind != life::Subject::Kind::group) continue;
    if (between(random, 0, 5) == 0) subject = life::any_part_of(board, subject).value_or(subject);
    const int variety = between(random, 0, 19);
    std::optional<life::Terms> terms;
    if (variety < 5) terms = life::broad_terms(board, subject, 0, between(random, 6, 24));
    if (variety >= 16) terms = life::terms_against(board, subject, 0, life::attacker);
    if (variety == 15) terms = life::terms_of(board, subject, 1);
    if (!terms) terms = life::terms_of(board, subject, 0);
    if (terms) return Problem{board, *terms};
  }
  return std::nullopt;
}

std::optional<Problem> posed_as_chase(std::mt19937& random, const go::Board& board, go::Point target) {
  if (life::liberties_of(board, life::block_at(board, target)).size() > 4) return std::nullopt;
  const auto terms =
      life::chase_terms(board, {target}, go::LifeGoal::all, between(random, 0, 3) == 0 ? 1 : 0);
  return terms ? std::optional(Problem{board, *terms}) : std::nullopt;
}

}  // namespace

Problem random_group(std::mt19937& random) {
  for (const int style = between(random, 0, 9);;) {
    std::optional<Problem> problem;
    if (style < 2) {
      const go::Board board = contact_fight(random);
      problem = posed_as_group(random, board, random_stone(random, board));
    } else {
      problem = walled_group(random, style < 4 ? between(random, 10, 34) : between(random, 6, 22));
    }
    if (problem && style >= 4) {
      loosen_wall(random, problem->board, problem->terms.region);
      if (style >= 7) add_outsiders(random, problem->board, problem->terms.region);
      problem = posed_as_group(random, problem->board, *problem->terms.targets.begin());
    }
    if (problem) return *problem;
  }
}

Problem random_chase(std::mt19937& random) {
  for (;;) {
    const go::Board board = contact_fight(random);
    if (const auto problem = posed_as_chase(random, board, random_stone(random, board))) return *problem;
  }
}

std::optional<Problem> posed_afresh(std::mt19937& random, const Problem& problem) {
  const go::Point target =
      between(random, 0, 1) == 0 ? *problem.terms.targets.begin() : random_stone(random, problem.board);
  return between(random, 0, 4) == 0 ? posed_as_chase(random, problem.board, target)
                                    : posed_as_group(random, problem.board, target);
}

}  // namespace sanko::training
