#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "go/life/analysis.hpp"
#include "life/naive_life.hpp"
#include "life/random_fights.hpp"
#include "sanko/life.hpp"
#include "support/program.hpp"

namespace sanko::test {
namespace {

using go::LifeStatus;

/// The answer within the region, with no basis: basis_test.cpp has that.
go::LifeAnswer solve(const NaiveProblem& problem, RuleKind rule, const Budget& budget = {}) {
  const go::LifeOptions options = options_of(problem, rule);
  const go::History record(board_of(problem));
  const life::Terms terms{{options.targets.begin(), options.targets.end()},
                          problem.goal,
                          {options.region.begin(), options.region.end()}};
  life::Analysis analysis({record, options}, terms, {rule}, Meter(budget));
  go::LifeAnswer answer{{.board = record.board(),
                         .defender = life::owner_of(record.board(), options.targets[0]),
                         .targets = options.targets}};
  for (const Player first : {Player::black, Player::white}) {
    go::LifeResult& result = answer.results.emplace_back(go::LifeResult{{rule}, first});
    analysis.find_status(result);
    analysis.find_moves(result);
    analysis.find_line(result);
  }
  return answer;
}

std::string text_of(const NaiveAnswer& answer) {
  std::string text = std::string(to_string(answer.fate.status)) + ' ' +
                     std::string(to_string(answer.fate.without_threats)) + ' ' +
                     std::to_string(answer.fate.threats) + (answer.fate.seki.value() ? " seki:" : ":");
  for (const int move : answer.moves) text += ' ' + std::to_string(move);
  return text;
}

NaiveAnswer answer_of(const go::LifeResult& result, int width) {
  NaiveAnswer answer{result.fate, {}};
  for (const auto& move : result.moves) answer.moves.insert(move ? move->y * width + move->x : naive_pass);
  return answer;
}

/// Every move of the line is legal, but for those after a threat, and it ends as it says.
void expect_playable(const go::LifeAnswer& answer, const go::LifeResult& result,
                     const NaiveProblem& problem) {
  const bool passes_end = problem.closed || problem.region.size() == problem.board.size();
  go::History history(answer.setting.board, result.first);
  const go::LifeLine& line = result.line;
  for (std::size_t index = 0; index < line.moves.size(); ++index) {
    const go::Move move = line.moves[index];
    const go::RuleSet rules{result.rule, problem.suicide};
    if (std::ranges::count(line.after_threat, index) > 0) {
      EXPECT_FALSE(history.check(move, rules));
      history = go::History(history.board(), move.player);
    }
    EXPECT_EQ(move.player, history.to_move());
    EXPECT_TRUE(history.check(move, rules));
    history.play(move);
    if (!move.point && !passes_end) history = go::History(history.board(), history.to_move());
  }
  const auto is_there = [&](go::Point point) {
    return history.board().at(point) == go::stone_of(answer.setting.defender);
  };
  const bool stands = problem.goal == go::LifeGoal::any
                          ? std::ranges::any_of(answer.setting.targets, is_there)
                          : std::ranges::all_of(answer.setting.targets, is_there);
  EXPECT_EQ(line.end == go::LifeLine::End::captured, !stands);
  if (result.fate.status == LifeStatus::dead) {
    EXPECT_LE(line.end, go::LifeLine::End::no_room);
  }
  if (!line.moves.empty() && !result.moves.empty()) {
    EXPECT_EQ(std::ranges::count(result.moves, line.moves[0].point), 1);
  }
}

void expect_agreement(const NaiveProblem& problem, const go::LifeAnswer& answer, RuleKind rule,
                      std::map<std::string, int>& seen) {
  const auto expected = solve_naively(problem, rule);
  for (const std::size_t first : {0, 1}) {
    const go::LifeResult& result = answer.results[first];
    expect_playable(answer, result, problem);
    if (!expected[first]) continue;
    EXPECT_EQ(text_of(answer_of(result, problem.width)), text_of(*expected[first]))
        << to_string(result.first);
    ++seen[result.fate.seki == true ? "seki" : std::string(to_string(result.fate.status))];
  }
}

/// Most random shapes are plainly dead or alive, so only a few of those are compared. Returns how many
/// answers of each kind were.
std::map<std::string, int> compare(RuleKind rule, std::size_t points, int shapes, unsigned seed,
                                   bool closed = false) {
  std::mt19937 random(seed);
  std::map<std::string, int> seen;
  while (shapes-- > 0) {
    NaiveProblem problem = random_fight(random, points);
    problem.closed = closed;
    SCOPED_TRACE(describe(problem));
    const go::LifeAnswer answer = solve(problem, rule, {.memory = 1 << 24});
    const bool plain = std::ranges::all_of(answer.results, [](const go::LifeResult& result) {
      return result.fate.status <= LifeStatus::dead && result.fate.seki == false;
    });
    if (plain && random() % (answer.results[0].fate == answer.results[1].fate ? 40 : 5) != 0) continue;
    expect_agreement(problem, answer, rule, seen);
  }
  return seen;
}

void expect_variety(std::map<std::string, int> seen, int least) {
  for (const char* kind : {"alive", "dead", "ko", "seki"}) EXPECT_GE(seen[kind], least) << kind;
}

TEST(LifeSolver, AgreesWithTheNaiveSolverUnderEachRule) {
  EXPECT_GE(compare(RuleKind::simple, 6, 60, 1)["dead"], 1);
  for (const RuleKind rule : {RuleKind::positional, RuleKind::situational, RuleKind::natural}) {
    EXPECT_GE(compare(rule, 5, 200, static_cast<unsigned>(rule), true)["ko"], 1);
  }
}

TEST(LifeSolver, AgreesWithTheNaiveSolverUnderSimpleReleaseOnly) {
  expect_variety(compare(RuleKind::simple, 6, 5000, 2), 15);
  expect_variety(compare(RuleKind::simple, 8, 1500, 3), 15);
}

/// A wrong shortcut gives a plain answer, so here every shape is compared.
TEST(LifeSolver, AgreesWithTheNaiveSolverOnRaggedShapesReleaseOnly) {
  std::mt19937 random(4);
  std::map<std::string, int> seen;
  for (int shape = 0; shape < 2400; ++shape) {
    const RuleKind rule = shape < 2000 ? RuleKind::simple : RuleKind::positional;
    const NaiveProblem problem = ragged_fight(random, rule == RuleKind::simple ? 6 : 5);
    SCOPED_TRACE(describe(problem));
    expect_agreement(problem, solve(problem, rule, {.memory = 1 << 24}), rule, seen);
  }
  expect_variety(seen, 2);
}

/// Here the search refutes only the play in the eye, and takes the other liberties as filled.
TEST(LifeSolver, AgreesWithTheNaiveSolverOnFilledEyesReleaseOnly) {
  std::mt19937 random(7);
  std::map<std::string, int> seen;
  for (int shape = 0; shape < 2400; ++shape) {
    const RuleKind rule = shape % 4 == 0 ? RuleKind::positional : RuleKind::simple;
    const NaiveProblem problem = filled_eye(random, rule == RuleKind::simple ? 7 : 5);
    SCOPED_TRACE(describe(problem));
    expect_agreement(problem, solve(problem, rule, {.memory = 1 << 24}), rule, seen);
  }
  expect_variety(seen, 3);
}

TEST(LifeSolver, AgreesWithTheNaiveSolverOnAnyOfSeveralTargetsReleaseOnly) {
  std::mt19937 random(5);
  std::map<std::string, int> seen;
  for (int shape = 0; shape < 400;) {
    NaiveProblem problem = ragged_fight(random, 4);
    const auto in_play = [&](int point) { return problem.board[point] != 'X'; };
    if (problem.targets.size() < 2 || std::ranges::count_if(problem.region, in_play) > 7) continue;
    problem.goal = go::LifeGoal::any;
    problem.suicide = false;
    SCOPED_TRACE(describe(problem));
    const RuleKind rule = ++shape % 8 == 0 ? RuleKind::positional : RuleKind::simple;
    expect_agreement(problem, solve(problem, rule, {.memory = 1 << 24}), rule, seen);
  }
  EXPECT_GE(std::min({seen["alive"], seen["dead"], seen["ko"]}), 3);
}

TEST(LifeSolver, AgreesWithTheNaiveSolverOnConnectionsReleaseOnly) {
  std::mt19937 random(6);
  std::map<LifeStatus, int> seen;
  for (int shape = 0; shape < 300;) {
    NaiveProblem problem = ragged_fight(random, 6);
    problem.targets = {problem.targets[0], static_cast<int>(random() % problem.board.size())};
    if (problem.board[problem.targets[1]] != 'O' || problem.targets[0] == problem.targets[1]) continue;
    const std::vector<go::Point> ends = points_of(problem, problem.targets);
    if (life::block_at(board_of(problem), ends[0]).contains(ends[1])) continue;
    if (std::ranges::count_if(problem.region, [&](int point) { return problem.board[point] != 'X'; }) > 10)
      continue;
    problem.goal = go::LifeGoal::connect;
    ++shape;
    SCOPED_TRACE(describe(problem));
    const go::LifeAnswer answer = solve(problem, RuleKind::simple, {.memory = 1 << 24});
    const auto expected = solve_naively(problem, RuleKind::simple);
    for (const std::size_t first : {0, 1}) {
      EXPECT_EQ(answer.results[first].fate.without_threats, expected[first]->fate.without_threats);
      ++seen[expected[first]->fate.without_threats];
    }
  }
  EXPECT_GE(std::min(seen[LifeStatus::alive], seen[LifeStatus::dead]), 20);
}

/// Each chain's plain liberties are twins, of which the search tries only one.
TEST(LifeSolver, AgreesWithTheNaiveSolverOnRacesReleaseOnly) {
  std::map<std::string, int> seen;
  for (const std::string board : {"....XXXX...XOOOOXXXX...OOOOO....", "....XXXX..XXOOOOXXXX...OOOOO....",
                                  "....XXXX..XXOOO.XXXX..OOOOOO....", "....XXXX..XX.OOOOOOOXXXX...OOOOO....",
                                  "....XXXX..XXOO..XXXX..OOOOOO...."}) {
    NaiveProblem problem{4, board, {static_cast<int>(board.find('O'))}};
    for (int point = 4; point + 4 < std::ssize(board); ++point) {
      if (board[point] == '.') problem.region.push_back(point);
    }
    SCOPED_TRACE(describe(problem));
    for (const RuleKind rule : {RuleKind::simple, RuleKind::positional})
      expect_agreement(problem, solve(problem, rule), rule, seen);
  }
  EXPECT_GE(std::min(seen["alive"], seen["dead"]), 1);
  EXPECT_GT(seen["alive"] + seen["dead"] + seen["seki"], 10);
}

TEST(LifeSolver, AgreesWithTheNaiveSolverUnderSuperkoReleaseOnly) {
  for (const RuleKind rule : {RuleKind::positional, RuleKind::situational, RuleKind::natural}) {
    expect_variety(compare(rule, 5, 2500, 10 + static_cast<unsigned>(rule), true), 2);
    std::map<std::string, int> open = compare(rule, 5, 1500, 10 + static_cast<unsigned>(rule));
    EXPECT_GE(std::min({open["alive"], open["dead"], open["ko"]}), 1);
  }
}

/// Random shapes seldom have a long cycle, so these are the gallery's, with play confined to the kos and the
/// empty points.
TEST(LifeSolver, AgreesWithTheNaiveSolverOnLongCyclesReleaseOnly) {
  std::map<std::string, int> seen;
  for (const auto& [name, points] :
       std::map<std::string, std::string>{{"01-triple-ko", "B11:B12,D11:D12,F11:F12"},
                                          {"02-eternal-life", "A13,C13:H13"},
                                          {"03-double-ko-seki", "A13,A9,C11:C12,E11:E12"},
                                          {"05-double-ko-death", "A13,A10,C11:C12,E11:E12"},
                                          {"06-sending-two-returning-one", "A13,C13:E13,G13"}}) {
    const go::LifeProblem loaded =
        go::load_life_problems(source_path("examples/life/gallery/" + name + ".sgf"))[0];
    const go::LifeOptions options{.region = go::parse_points(points, {13, 13}), .status_only = true};
    NaiveProblem problem = problem_of(go::solve_life(loaded, options).setting);
    for (const RuleKind rule :
         {RuleKind::simple, RuleKind::positional, RuleKind::situational, RuleKind::natural}) {
      SCOPED_TRACE(name + ' ' + to_string(Rule{rule}));
      for (const bool closed : {false, true}) {
        problem.closed = closed;
        expect_agreement(problem, solve(problem, rule), rule, seen);
      }
    }
  }
  EXPECT_GE(seen["no-result"], 1);
  EXPECT_GE(seen["ko"], 6);
}

TEST(LifeSolver, TheNaiveSolverGivesTheTableOfRightAnswersReleaseOnly) {
  std::istringstream table(read_file(source_path("tests/data/expected/life.tsv")));
  std::string header;
  std::getline(table, header);
  int rows = 0;
  for (std::string name, target, first, status, plain, threats, seki, moves, rows_text;
       table >> name >> target >> first >> status >> plain >> threats >> seki >> moves >> rows_text; ++rows) {
    if (name == "eternal-life") continue;  // Its 13 points take the naive solver too long.
    const go::Board board = go::parse_board(rows_text);
    const go::LifeOptions options{
        .targets = {go::parse_point(target, board.size())}, .status_only = true, .closed = true};
    const NaiveProblem problem = problem_of(go::solve_life({{go::History(board)}}, options).setting);
    const NaiveAnswer answer = *solve_naively(problem, RuleKind::simple)[first == "white" ? 1 : 0];
    std::set<int> expected;
    std::istringstream names(moves == "-" ? "" : moves);
    for (std::string move; std::getline(names, move, ',');) {
      const go::Point point = move == "pass" ? go::Point() : go::parse_point(move, board.size());
      expected.insert(move == "pass" ? naive_pass : point.y * problem.width + point.x);
    }
    EXPECT_EQ(to_string(answer.fate.status), status) << name;
    EXPECT_EQ(to_string(answer.fate.without_threats), plain) << name;
    EXPECT_EQ(std::to_string(answer.fate.threats), threats) << name;
    EXPECT_EQ(answer.fate.seki, seki == "yes") << name;
    EXPECT_EQ(answer.moves, expected) << name;
  }
  EXPECT_EQ(rows, 36);
}

/// A quarter turn with the colours swapped.
NaiveProblem turned(const NaiveProblem& problem, std::vector<int>& image) {
  const int height = static_cast<int>(problem.board.size()) / problem.width;
  NaiveProblem result{height, problem.board, {}, {}, problem.suicide};
  image.clear();
  for (int index = 0; index < std::ssize(problem.board); ++index) {
    image.push_back(index % problem.width * height + height - 1 - index / problem.width);
    const char stone = problem.board[index];
    result.board[image.back()] = stone == '.' ? '.' : (stone == 'X' ? 'O' : 'X');
  }
  for (const int point : problem.targets) result.targets.push_back(image[point]);
  for (const int point : problem.region) result.region.push_back(image[point]);
  return result;
}

void expect_invariance(RuleKind rule, std::size_t points, int shapes) {
  std::mt19937 random(7);
  while (shapes-- > 0) {
    const NaiveProblem problem = random_fight(random, points);
    SCOPED_TRACE(describe(problem));
    std::vector<int> image;
    const NaiveProblem other = turned(problem, image);
    const go::LifeAnswer answer = solve(problem, rule, {.threads = 1});
    const go::LifeAnswer other_answer = solve(other, rule, {.memory = 600'000, .threads = 3});

    for (const std::size_t first : {0, 1}) {
      NaiveAnswer expected{answer.results[first].fate, {}};
      for (const int move : answer_of(answer.results[first], problem.width).moves) {
        expected.moves.insert(move == naive_pass ? move : image[move]);
      }
      EXPECT_EQ(text_of(answer_of(other_answer.results[1 - first], other.width)), text_of(expected));
    }
  }
}

TEST(LifeSolver, AnswersSurviveRotationColourTableSizeAndThreads) {
  expect_invariance(RuleKind::simple, 8, 6);
}

/// The carpenter's square is hard enough for the other threads to join in.
// The comb is just large enough for the other threads to join in.
TEST(LifeSolver, ThreadsShareOneSearch) {
  const go::Board board = go::parse_board("X.........X/X.XO...OX.X/XXXOOOOOXXX/..XXXXXXX..");
  const go::LifeOptions options{
      .targets = {{3, 2}}, .first = Player::black, .status_only = true, .budget = {.threads = 3}};
  EXPECT_EQ(go::solve_life({{go::History(board)}}, options).results[0].fate.status, LifeStatus::dead);
}

TEST(LifeSolver, TheCarpentersSquareIsAKoOnSeveralThreadsReleaseOnly) {
  const go::LifeProblem problem =
      go::load_life_problems(source_path("examples/life/carpenters-square.sgf"))[0];
  const go::LifeOptions options{.first = Player::black, .status_only = true, .budget = {.threads = 3}};
  EXPECT_EQ(go::solve_life(problem, options).results[0].fate,
            (go::Fate{LifeStatus::ko, LifeStatus::dead, 1, false}));
}

TEST(LifeSolver, LargerAnswersSurviveRotationColourAndTableSizeReleaseOnly) {
  expect_invariance(RuleKind::simple, 14, 100);
  expect_invariance(RuleKind::situational, 9, 60);
}

}  // namespace
}  // namespace sanko::test
