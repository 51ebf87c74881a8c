#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <sstream>

#include "sanko/error.hpp"
#include "sanko/go_diagram.hpp"
#include "sanko/go_history.hpp"
#include "support/program.hpp"

namespace sanko::go {
namespace {

/// Go and its repetition rules straight from their definitions, on whole boards kept as text.
class NaiveGame {
 public:
  explicit NaiveGame(Size size) : size_(size), boards_{std::string(size.width * size.height, '.')} {}

  const std::string& board() const { return boards_.back(); }
  char at(Point point) const { return board()[point.y * size_.width + point.x]; }

  void play(Move move) {
    std::string next = board();
    if (move.point) {
      const int cell = move.point->y * size_.width + move.point->x;
      next[cell] = move.player == Player::black ? 'X' : 'O';
      for (const int beside : neighbours(cell)) {
        if (next[beside] != '.' && next[beside] != next[cell]) remove_if_dead(next, beside);
      }
      remove_if_dead(next, cell);
    }
    boards_.push_back(next);
    moves_.push_back(move);
  }

  void undo() {
    boards_.pop_back();
    moves_.pop_back();
  }

  /// The latest earlier move with this board that the rule counts against the last.
  std::optional<std::size_t> repeated_under(RuleKind rule) const {
    const Move last = moves_.back();
    for (std::size_t number = moves_.size(); number-- > 0;) {
      if (boards_[number] != board()) continue;
      const bool same_player =
          last.player == (number > 0 ? moves_[number - 1].player : opponent(moves_[0].player));
      const bool by_a_play = number == 0 || moves_[number - 1].point;
      const bool retakes =
          number + 2 == moves_.size() && at(*last.point) != '.' && moves_[number].point &&
          boards_[number + 1][moves_[number].point->y * size_.width + moves_[number].point->x] != '.';
      if (rule == RuleKind::positional || (rule == RuleKind::simple && retakes) ||
          (same_player && (rule == RuleKind::situational || (rule == RuleKind::natural && by_a_play)))) {
        return number;
      }
    }
    return std::nullopt;
  }

 private:
  std::vector<int> neighbours(int cell) const {
    std::vector<int> cells;
    if (cell % size_.width > 0) cells.push_back(cell - 1);
    if (cell % size_.width < size_.width - 1) cells.push_back(cell + 1);
    if (cell >= size_.width) cells.push_back(cell - size_.width);
    if (cell < size_.width * (size_.height - 1)) cells.push_back(cell + size_.width);
    return cells;
  }

  void remove_if_dead(std::string& board, int cell) const {
    std::vector<int> chain{cell};
    for (std::size_t next = 0; next < chain.size(); ++next) {
      for (const int beside : neighbours(chain[next])) {
        if (board[beside] == '.') return;
        if (board[beside] == board[cell] && std::ranges::count(chain, beside) == 0) chain.push_back(beside);
      }
    }
    for (const int stone : chain) board[stone] = '.';
  }

  Size size_;
  std::vector<std::string> boards_;
  std::vector<Move> moves_;
};

std::string text_of(const Board& board) {
  std::string text;
  for (int y = 0; y < board.size().height; ++y) {
    for (int x = 0; x < board.size().width; ++x) text += ".XO"[static_cast<int>(board.at({x, y}))];
  }
  return text;
}

Board one_row(std::string_view row) {
  Board board({static_cast<int>(row.size()), 1});
  for (int x = 0; x < board.size().width; ++x)
    board.set({x, 0}, static_cast<Stone>(std::string(".XO").find(row[x])));
  return board;
}

/// Such as "B:A1 W:pass".
std::vector<Move> moves_of(const std::string& text, Size size) {
  std::vector<Move> moves;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    moves.push_back(
        {word[0] == 'B' ? Player::black : Player::white,
         word.ends_with("pass") ? std::nullopt : std::optional(parse_point(word.substr(2), size))});
  }
  return moves;
}

Point random_point(std::mt19937& random, Size size) {
  return {static_cast<int>(random() % size.width), static_cast<int>(random() % size.height)};
}

void compare_one_move(History& history, NaiveGame& naive, Move move) {
  const bool plays_on_empty = move.point && naive.at(*move.point) == '.';
  const std::string before = naive.board();
  naive.play(move);
  const bool suicide = plays_on_empty && naive.at(*move.point) == '.';
  const std::array rules{RuleKind::simple, RuleKind::positional, RuleKind::situational, RuleKind::natural};
  const auto forbidden = [&](RuleKind rule) { return plays_on_empty && naive.repeated_under(rule); };
  for (const RuleKind rule : rules) {
    const bool legal = !move.point || (plays_on_empty && !forbidden(rule) && naive.board() != before);
    ASSERT_EQ(static_cast<bool>(history.check(move, {.repetition = {rule}, .suicide = true})), legal);
    ASSERT_EQ(static_cast<bool>(history.check(move, {.repetition = {rule}})), legal && !suicide);
  }
  history.play(move);
  ASSERT_EQ(text_of(history.board()), naive.board());
  ASSERT_EQ(history.repeats(), plays_on_empty ? naive.repeated_under(RuleKind::positional) : std::nullopt);
  for (const RuleKind rule : rules) ASSERT_EQ(history.last_move_breaks({rule}), forbidden(rule));
}

TEST(GoHistory, AgreesWithTheDefinitionsOnAnyMovesAndUndos) {
  std::mt19937 random(1);
  const std::vector<std::tuple<Size, int, int>> trials{
      {{1, 1}, 5, 10},  {{2, 1}, 60, 20},  {{4, 1}, 60, 40},   {{2, 2}, 60, 40},  {{3, 2}, 3, 900},
      {{3, 3}, 2, 900}, {{9, 9}, 2, 1500}, {{52, 3}, 1, 2000}, {{2, 52}, 1, 2000}};
  for (const auto& [size, games, steps] : trials) {
    for (int game = 0; game < games; ++game) {
      History history{Board(size)};
      NaiveGame naive(size);
      for (int step = 0; step < steps; ++step) {
        if (history.moves() > 0 && random() % 6 == 0) {
          history.undo();
          naive.undo();
          continue;
        }
        Move move{random() % 8 == 0 ? opponent(history.to_move()) : history.to_move(),
                  random_point(random, size)};
        for (int tries = 0; tries < 6 && naive.at(*move.point) != '.'; ++tries)
          move.point = random_point(random, size);
        if (random() % 8 == 0) move.point.reset();
        ASSERT_NO_FATAL_FAILURE(compare_one_move(history, naive, move))
            << "game " << game << ", step " << step;
      }
      for (std::size_t number = history.moves(); number > 0; --number, naive.undo()) {
        ASSERT_EQ(text_of(history.board_after(number)), naive.board());
      }
    }
  }
}

/// Appends GTP that asks about every point before every move of a random game, and our own answers.
int script_random_game(int side, const RuleSet& rules, std::mt19937& random, std::string& script,
                       std::string& answers) {
  const Size size{side, side};
  History history{Board(size)};
  int repetitions = 0;
  script += "boardsize " + std::to_string(side) + "\nclear_board\n";
  while (history.moves() < 60) {
    const std::string colour = history.to_move() == Player::black ? " b " : " w ";
    std::vector<Move> legal;
    for (int cell = 0; cell < side * side; ++cell) {
      const Move move{history.to_move(), Point(cell % side, cell / side)};
      const Legality legality = history.check(move, rules);
      script += "is_legal" + colour + point_name(move.point, size) + '\n';
      answers += legality ? '1' : '0';
      repetitions +=
          legality.fault == (rules.repetition.kind == RuleKind::simple ? Fault::ko : Fault::superko) ? 1 : 0;
      if (legality) legal.push_back(move);
    }
    const Move move =
        legal.empty() || random() % 8 == 0 ? Move{history.to_move()} : legal[random() % legal.size()];
    script += "play" + colour + point_name(move.point, size) + '\n';
    history.play(move);
  }
  return repetitions;
}

TEST(GoHistory, AgreesWithGnuGoOnRandomGames) {
  const std::vector<std::pair<RuleKind, std::string>> rules{{RuleKind::simple, "--simple-ko"},
                                                            {RuleKind::positional, "--positional-superko"},
                                                            {RuleKind::situational, "--situational-superko"}};
  for (const auto& [rule, option] : rules) {
    for (const bool suicide : {false, true}) {
      // GNU Go 3.8 lets a suicide repeat a board under superko.
      if (suicide && rule != RuleKind::simple) continue;
      std::mt19937 random(2);
      std::string script;
      std::string ours;
      int repetitions = 0;
      for (int game = 0; game < 90; ++game) {
        repetitions += script_random_game(2 + game % 3, {{rule}, suicide}, random, script, ours);
      }
      const test::Finished gnugo = test::run_program({"/usr/games/gnugo", "--mode", "gtp", "-M", "1", option,
                                                      suicide ? "--allow-suicide" : "--forbid-suicide"},
                                                     script);
      std::string theirs = gnugo.out;
      std::erase_if(theirs, [](char letter) { return letter == '=' || letter == ' ' || letter == '\n'; });
      EXPECT_GT(repetitions, 20) << option;
      EXPECT_EQ(std::ranges::mismatch(ours, theirs).in1 - ours.begin(), std::ssize(ours))
          << option << suicide;
    }
  }
}

TEST(GoHistory, SaysWhyAMoveIsIllegal) {
  History history(one_row(".X.OX..OX."));
  const RuleSet rules = parse_rule_set("Tromp-Taylor");
  const auto check = [&](const char* move) { return history.check(moves_of(move, {10, 1})[0], rules); };
  EXPECT_EQ(history.check({Player::black, Point(0, 1)}, rules).fault, Fault::off_board);
  EXPECT_EQ(check("B:B1").fault, Fault::occupied);
  EXPECT_EQ(check("W:A1").fault, Fault::suicide);
  for (const Move move : moves_of("B:A1 W:C1 B:B1", {10, 1})) history.play(move);
  EXPECT_EQ(check("W:D1").fault, Fault::superko);
  history.play({Player::white, Point(9, 0)});
  EXPECT_EQ(check("B:J1").fault, Fault::ko);
  EXPECT_EQ(check("B:J1").repeats, 3);
  EXPECT_THROW(history.play({Player::black, Point(10, 0)}), InputError);
  EXPECT_EQ(history.moves(), 4);
  EXPECT_THROW(History().undo(), InputError);
  EXPECT_THROW(Board({53, 1}), InputError);
}

TEST(GoCycles, AreNamedByWhereTheyAreNotByTheirPeriod) {
  const std::string kos = ".XO..OX.XO..OX.";  // one at each end, and nothing but walls between
  const std::vector<std::tuple<std::string, std::string, std::string>> cycles{
      {".X.", "W:A1", "suicide"},
      {".XO.", "W:A1 B:B1", "ko"},
      {kos, "W:A1 B:pass W:P1 B:B1 W:pass B:O1", "double-ko"},
      {".X.X.", "B:A1 W:C1 B:pass W:pass B:B1", "sending-two-returning-one"},
      {"XX.X.", "W:C1 B:B1 W:pass B:A1", "sending-two-returning-one"},
      {".XX.X.", "B:A1 W:D1 B:C1 W:pass B:B1", "other"},
      {".X.OX.", "B:A1 W:C1 B:B1 W:D1", "eternal-life"},
      {".X.OX..OX.", "B:A1 W:C1 B:B1 W:K1 B:J1 W:D1", "eternal-life-with-ko"},
      {".X.OX..OX.O.", "B:A1 W:M1 B:K1 W:C1 B:B1 W:L1 B:J1 W:D1", "round-robin-ko"},
      {".XO..OX.", "W:A1 B:B1 W:A1 B:B1", "ko"},
      {"..", "B:A1 B:B1", "other"},
  };
  for (const auto& [row, moves, kind] : cycles) {
    History history(one_row(row));
    for (const Move move : moves_of(moves, history.board().size())) history.play(move);
    ASSERT_EQ(text_of(history.board()), row) << moves;
    EXPECT_EQ(to_string(cycle_kind(history, 0)), kind) << row << ' ' << moves;
  }
}

TEST(GoNames, PointsAndRuleSetsAreReadAsPeopleWriteThem) {
  EXPECT_EQ(point_name(Point(8, 0), {19, 19}), "J19");
  EXPECT_EQ(point_name(Point(27, 2), {30, 5}), "Bc");
  EXPECT_EQ(parse_point("j19", {19, 19}), Point(8, 0));
  EXPECT_EQ(parse_point("Bc", {30, 5}), Point(27, 2));
  for (const char* const name : {"I5", "A0", "A20", "U1", "", "A257"})
    EXPECT_THROW(parse_point(name, {}), InputError);
  const std::vector<std::pair<std::string, std::string>> spellings{
      {"JPN", "Japanese"},        {"JP", "Japanese"},    {"cn", "Chinese"},
      {"chinese-ogs", "Chinese"}, {"NZ", "New Zealand"}, {"GOE", "Ing"},
      {"Ing Goe", "Ing"},         {"AGA rules", "AGA"},  {"Tromp/Taylor", "Tromp-Taylor"},
      {"中国规则", "Chinese"}};
  for (const auto& [spelling, name] : spellings) EXPECT_EQ(parse_rule_set(spelling).name, name);
  for (const char* const name : {"Pair go", "", "rules", "koSPIGHTsui0"})
    EXPECT_FALSE(find_rule_set(name)) << name;
  const RuleSet spelled = parse_rule_set("koSITUATIONALscoreTERRITORYtaxNONEsui1");
  EXPECT_TRUE(spelled.repetition.kind == RuleKind::situational && spelled.suicide && spelled.territory);
}

TEST(GoDiagram, NumbersMovesAsABookDoes) {
  Diagram diagram{.board = one_row(".X.OX..."), .moves = moves_of("B:A1 W:C1 B:B1 W:pass B:A1", {8, 1})};
  diagram.marks[{4, 0}] = Mark::triangle;
  diagram.labels[{5, 0}] = "<&";
  diagram.region = {{6, 0}};
  EXPECT_EQ(to_text(diagram),
            "   A  B  C  D  E  F  G  H\n"
            " 1 X1 X  O2 O  X^ <& .  ,\n"
            "Black 3 at B1, White 4 passes, Black 5 at 1\n");
  EXPECT_NE(to_figure(diagram, FigureFormat::dot).find("\"<&amp;\""), std::string::npos);
}

}  // namespace
}  // namespace sanko::go
