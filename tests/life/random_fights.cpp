#include "life/random_fights.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "go/life/grid.hpp"

namespace sanko::test {
namespace {

int below(std::mt19937& random, std::size_t bound) { return static_cast<int>(random() % bound); }

/// Random stones in the corner or on the side, walled in unless they fill the board.
NaiveProblem scatter(std::mt19937& random, std::size_t most_points) {
  const bool whole = below(random, 8) == 0;
  const int rows = 2 + below(random, 3);
  const int columns = 2 + below(random, 2 * most_points / rows);
  const int left = whole || below(random, 4) > 0 ? 0 : 1;
  NaiveProblem problem{.width = left + columns + (whole ? 0 : 1)};
  const int height = rows + (whole ? 0 : 2);
  const int lining = whole ? 0 : below(random, 100);
  const int emptiness = 25 + below(random, 50);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < problem.width; ++x) {
      const bool inside = y < rows && x >= left && x < left + columns;
      const bool rim = y == rows - 1 || x == left + columns - 1;
      char stone = below(random, 100) < emptiness ? '.' : "XOO"[below(random, 3)];
      if (rim && below(random, 100) < lining) stone = 'O';
      if (inside) problem.region.push_back(static_cast<int>(problem.board.size()));
      problem.board += inside ? stone : (y > rows ? '.' : 'X');
    }
  }
  return problem;
}

bool is_fit(const NaiveProblem& problem, std::size_t most_points) {
  const go::Board board = board_of(problem);
  const std::vector<go::Point> region = points_of(problem, problem.region);
  const std::vector<go::Point> targets = points_of(problem, problem.targets);
  auto changing = static_cast<std::size_t>(
      std::ranges::count_if(problem.region, [&](int point) { return problem.board[point] == '.'; }));
  for (const go::Stone stone : {go::Stone::black, go::Stone::white}) {
    for (const life::Points& chain : life::blocks_of(board, stone)) {
      const life::Points liberties = life::liberties_of(board, chain);
      if (liberties.empty()) return false;
      const bool mortal = std::ranges::includes(region, liberties);
      if (problem.suicide && mortal && stone == go::Stone::black && !std::ranges::includes(region, chain))
        return false;
      if (mortal && !life::overlap(chain, {targets.begin(), targets.end()})) changing += chain.size();
    }
  }
  return changing <= most_points && changing + 3 >= most_points;
}

}  // namespace

NaiveProblem random_fight(std::mt19937& random, std::size_t most_points) {
  for (;;) {
    NaiveProblem problem = scatter(random, most_points);
    for (int tries = below(random, 8) == 0 ? 2 : 1; tries > 0; --tries) {
      const int point = problem.region[below(random, problem.region.size())];
      if (problem.board[point] == 'O') problem.targets.push_back(point);
    }
    if (below(random, 8) == 0)
      problem.region.erase(problem.region.begin() + below(random, problem.region.size()));
    problem.suicide = below(random, 10) == 0;
    if (!problem.targets.empty() && is_fit(problem, most_points)) return problem;
  }
}

NaiveProblem ragged_fight(std::mt19937& random, std::size_t most_points) {
  for (;;) {
    NaiveProblem problem = scatter(random, most_points + 4);
    for (char& stone : problem.board) {
      if (stone == 'X' && below(random, 4) == 0) stone = 'O';
    }
    const std::vector<go::Point> region = points_of(problem, problem.region);
    const go::Board board = board_of(problem);
    for (const life::Points& chain : life::blocks_of(board, go::Stone::white)) {
      if (std::ranges::includes(region, life::liberties_of(board, chain)))
        problem.targets.push_back(chain.begin()->y * problem.width + chain.begin()->x);
    }
    if (!problem.targets.empty() && is_fit(problem, most_points)) return problem;
  }
}

NaiveProblem filled_eye(std::mt19937& random, std::size_t most_points) {
  for (;;) {
    const int rows = 1 + below(random, 2);
    const int columns = 2 + below(random, 3);
    NaiveProblem problem{.width = columns + 3, .targets = {columns}};
    for (int y = 0; y < rows + 4; ++y) {
      for (int x = 0; x < problem.width; ++x) {
        // The eye space, White's stones, the liberties, and the wall.
        constexpr std::array<std::string_view, 4> rings{"..XXXO", "OOOOOOOOOO.X", "XXXXX.", "X"};
        const std::string_view stones =
            y == rows + 3 ? "." : rings[std::max({0, x - columns + 1, y - rows + 1})];
        if (x < columns + 2 && y < rows + 2) problem.region.push_back(static_cast<int>(problem.board.size()));
        problem.board += stones[below(random, stones.size())];
      }
    }
    if (problem.board[columns] == 'O' && is_fit(problem, most_points)) return problem;
  }
}

NaiveProblem small_board(std::mt19937& random, std::size_t most_points) {
  for (;;) {
    NaiveProblem problem{.width = 3 + below(random, 4)};
    for (int point = problem.width * (2 + below(random, 3)); point > 0; --point) {
      problem.region.push_back(static_cast<int>(problem.board.size()));
      problem.board += "...XXOOO"[below(random, 8)];
    }
    problem.targets = {below(random, problem.board.size())};
    if (problem.board[problem.targets[0]] == 'O' && is_fit(problem, most_points)) return problem;
  }
}

go::LifeOptions options_of(const NaiveProblem& problem, RuleKind rule) {
  return {.targets = points_of(problem, problem.targets),
          .region = points_of(problem, problem.region),
          .rules = {{rule}},
          .suicide = problem.suicide,
          .goal = problem.goal,
          .closed = problem.closed};
}

NaiveProblem problem_of(const go::LifeSetting& setting) {
  NaiveProblem problem{.width = setting.board.size().width};
  for (const go::Point point : go::all_points(setting.board.size())) {
    problem.board += ".XO"[static_cast<int>(setting.board.at(point))];
  }
  for (const go::Point point : setting.targets) problem.targets.push_back(point.y * problem.width + point.x);
  for (const go::Point point : setting.region) problem.region.push_back(point.y * problem.width + point.x);
  return problem;
}

go::Board board_of(const NaiveProblem& problem) {
  const int size = static_cast<int>(problem.board.size());
  go::Board board({problem.width, size / problem.width});
  for (int index = 0; index < size; ++index) {
    const char stone = problem.board[index];
    if (stone == '.') continue;
    board.set({index % problem.width, index / problem.width},
              stone == 'X' ? go::Stone::black : go::Stone::white);
  }
  return board;
}

std::vector<go::Point> points_of(const NaiveProblem& problem, const std::vector<int>& indices) {
  std::vector<go::Point> points;
  points.reserve(indices.size());
  for (const int index : indices) points.emplace_back(index % problem.width, index / problem.width);
  return points;
}

std::string describe(const NaiveProblem& problem) {
  const auto names = [&](const std::vector<int>& indices) {
    std::string list;
    for (const go::Point point : points_of(problem, indices))
      list += ',' + go::point_name(point, board_of(problem).size());
    return list.substr(1);
  };
  std::string rows;
  for (std::size_t at = 0; at < problem.board.size(); at += problem.width)
    rows += '/' + problem.board.substr(at, problem.width);
  return "go:" + rows.substr(1) + " --target " + names(problem.targets) + " --region " +
         names(problem.region) + (problem.suicide ? " --suicide" : "") + (problem.closed ? " --closed" : "") +
         (problem.goal == go::LifeGoal::any ? " --any" : "");
}

}  // namespace sanko::test
