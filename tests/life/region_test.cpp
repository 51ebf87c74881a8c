// How a region is drawn round a group on the open board, and mended where it is too narrow.

#include <gtest/gtest.h>

#include <string>

#include "go/life/rescue.hpp"
#include "go/life/verdict.hpp"

namespace sanko::test {
namespace {

life::Side winner_for_white(const life::Scene& scene, const life::Subject& subject) {
  life::Analysis analysis(scene, terms_of(scene.board(), subject, 0).value(), {}, Meter({.threads = 1}));
  return analysis.judge().prove(analysis.start(Player::white), life::favouring(life::defender)).winner;
}

// The enclosure is made too small on purpose, so that the fence runs through White's own corner.
TEST(LifeRegion, ARescueAddsThePointsThatLifeNeedsReleaseOnly) {
  const go::History record(go::parse_board("......./XXXXX../OOOOX../...OX../...OX../...OX.."));
  const go::LifeOptions options;
  const life::Scene scene{record, options};
  life::Subject subject{.targets = {{0, 2}}};
  subject.enclosure.inside = life::block_at(record.board(), {0, 2});
  subject.enclosure.inside.emplace(2, 4);
  ASSERT_EQ(winner_for_white(scene, subject), life::attacker);
  const life::Kill kill{.first = Player::white, .trial = life::favouring(life::defender)};
  life::Rescue found;
  try_to_rescue(scene, subject, kill, {1}, Meter({.threads = 1}), found);
  EXPECT_FALSE(found.subject || found.confirmed);
  try_to_rescue(scene, subject, kill, {100'000}, Meter({.threads = 1}), found);
  ASSERT_TRUE(found.subject);
  EXPECT_EQ(winner_for_white(scene, *found.subject), life::defender);
}

// A search looks at its budget only now and then. So this group's short proof ends although no time is
// left, and the long one in its surroundings does not.
TEST(LifeRegion, ADefenderWhoMovesFirstAndDiesIsInDoubtUntilTheSurroundingsAreReadReleaseOnly) {
  const go::History record(go::parse_board(
      "........./........./........./........./........./.XXXX..../.OOOX..../...OX..../........."));
  const go::LifeOptions options{.first = Player::white};
  const life::Subject subject = life::subjects_for(record.board(), {{3, 6}}, options).at(0);
  const auto result_within = [&](const Budget& budget) {
    return reach_verdict({record, options}, subject, {.firsts = {Player::white}}, Meter(budget))
        .results.at(0);
  };
  const go::LifeResult hurried = result_within({.time = std::chrono::seconds(0), .threads = 1});
  EXPECT_EQ(hurried.fate.status, go::LifeStatus::dead);
  ASSERT_EQ(hurried.doubts.size(), 1);
  EXPECT_EQ(hurried.doubts[0].kind, go::LifeCaveat::Kind::may_break_out);
  EXPECT_EQ(result_within({.threads = 1}).basis, go::LifeBasis::assumed);
}

go::LifeAnswer ask_about(const std::string& rows, const std::string& target, Player first) {
  const go::Board board = go::parse_board(rows);
  return go::solve_life({{go::History(board)}}, {.targets = go::parse_points(target, board.size()),
                                                 .first = first,
                                                 .status_only = true,
                                                 .budget = {.threads = 1}});
}

// A4 can join the stones below it, but on this board those are dead too.
TEST(LifeRegion, AnAnswerOnASmallBoardIsTestedOnAllOfItReleaseOnly) {
  const go::LifeResult result = ask_about("O.X.X./..XXX./OO..X./.O.X.X", "A4", Player::white).results.at(0);
  EXPECT_EQ(result.fate.status, go::LifeStatus::dead);
  EXPECT_EQ(result.basis, go::LifeBasis::proved);
}

// White must capture at once, which is seen with no search.
TEST(LifeRegion, AStatusThatTookNoSearchOffersNoPass) {
  const go::History record(go::parse_board(".X.X.../XXXX.../O.O..../OXO..../XOX..../......./......."));
  const go::LifeOptions options;
  const life::Scene scene{record, options};
  const std::vector<go::Point> all = go::all_points(record.board().size());
  life::Analysis analysis(scene, {{{1, 3}}, go::LifeGoal::all, {all.begin(), all.end()}}, {},
                          Meter({.threads = 1}));
  go::LifeResult result{.first = Player::white};
  analysis.find_status(result);
  EXPECT_EQ(result.fate.status, go::LifeStatus::dead);
  EXPECT_EQ(std::ranges::count(result.moves, std::optional<go::Point>()), 0);
}

// On the whole board Black runs out of plays, and it is a ko.
TEST(LifeRegion, AKillUnderSuperkoIsNotProvedForACrowdedBoard) {
  const go::Board board = go::parse_board("..OXXX/.OXXXX/OOX.X.");
  const go::LifeAnswer answer =
      go::solve_life({{go::History(board)}}, {.targets = go::parse_points("B2", board.size()),
                                              .region = go::parse_points("A3:C3,A2:B2,A1:B1", board.size()),
                                              .rules = {{RuleKind::positional}},
                                              .first = Player::white,
                                              .budget = {.threads = 1}});
  EXPECT_EQ(answer.results.at(0).fate.status, go::LifeStatus::dead);
  EXPECT_NE(answer.results.at(0).basis, go::LifeBasis::proved);
}

TEST(LifeRegion, AGroupBehindAThinWallWithAnotherBeyondItIsEnclosed) {
  const go::Board board = go::parse_board(
      "XXXXXXXXXXXXX/X............/X............/X............/X..........X./X........X.../X......XX..../"
      "X....X.....X./X.........OO./X...X..X.O.../X............");
  const auto enclosure = life::Surveyor(board, Player::black).enclose({go::parse_point("L3", board.size())});
  ASSERT_TRUE(enclosure);
  EXPECT_TRUE(enclosure->inside.contains(go::parse_point("M1", board.size())));
  EXPECT_FALSE(enclosure->inside.contains(go::parse_point("G1", board.size())));
}

}  // namespace
}  // namespace sanko::test
