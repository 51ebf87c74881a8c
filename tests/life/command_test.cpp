#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>

#include "sanko/life.hpp"
#include "support/program.hpp"

namespace sanko::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string straight_three = "go:...OX..../OOOOX..../XXXXX..../........./........./.........";

std::string example(const std::string& name) { return source_path("examples/life/" + name); }

json life(std::vector<std::string> arguments, int exit_code = 0) {
  arguments.insert(arguments.begin(), {"life", "--json"});
  const Finished finished = run_sanko(arguments);
  EXPECT_EQ(finished.exit_code, exit_code) << finished.err;
  return json::parse(finished.out);
}

/// Such as "ko dead 1" for each result.
std::vector<std::string> statuses(const json& answer) {
  std::vector<std::string> texts;
  for (const json& result : answer["results"]) {
    std::string text = result["seki"] == true ? "seki" : result["status"].get<std::string>();
    if (text == "ko")
      text += ' ' + result["without_threats"].get<std::string>() + ' ' + result["threats"].dump();
    texts.push_back(text);
  }
  return texts;
}

std::string refusal(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "life");
  const Finished finished = run_sanko(arguments);
  EXPECT_EQ(finished.exit_code, 2) << finished.out;
  return finished.err;
}

std::string unwrapped(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  return text;
}

TEST(Life, SpeaksInAPlayersWords) {
  const Finished finished = run_sanko({"life", example("rectangular-six.sgf")});
  EXPECT_THAT(unwrapped(finished.out), HasSubstr("Black to play: ko. Black starts at B19 and takes the ko "
                                                 "first; White needs one threat. It is a direct ko."));
  EXPECT_THAT(finished.out, HasSubstr("Target: White at D19, inferred. Region: 13 points, 7 of them empty"));
  EXPECT_THAT(unwrapped(run_sanko({"life", example("gallery/08-approach-ko.sgf")}).out),
              HasSubstr("approach ko"));
}

TEST(Life, LongCyclesAreNoResultUnderSimpleAndDecidedUnderSuperko) {
  const json triple = life({example("gallery/01-triple-ko.sgf"), "--first", "white", "--closed"});
  EXPECT_THAT(statuses(triple), ElementsAre("no-result", "ko alive 1", "ko alive 1", "ko alive 1"));
  EXPECT_EQ(triple["results"][0]["cycle"], "triple-ko");
  const json eternal = life({example("gallery/02-eternal-life.sgf"), "--first", "black", "--closed"});
  EXPECT_THAT(statuses(eternal), ElementsAre("no-result", "ko alive 1", "ko alive 1", "ko alive 3"));
  EXPECT_EQ(eternal["results"][0]["cycle"], "eternal-life");
}

TEST(Life, TheGalleryPageIsUpToDateReleaseOnly) {
  const Scratch scratch;
  ASSERT_EQ(
      run_program({example("draw-gallery"), "--sanko", sanko_path(), "--docs", scratch.path()}).exit_code, 0);
  EXPECT_EQ(read_file(scratch.path("life-gallery.md")), read_file(source_path("docs/life-gallery.md")));
}

TEST(Life, GivesTheResultWithJustSomeThreats) {
  const auto with = [](const std::string& threats) {
    return life({example("rectangular-six.sgf"), "--first", "black", "--threats",
                 threats})["results"][0]["with_threats"];
  };
  EXPECT_EQ(with("0:1"), "alive");
  EXPECT_EQ(with("1:1"), "dead");
  EXPECT_EQ(with("1:2"), "alive");
  EXPECT_EQ(with("9:9"), "dead");
}

TEST(Life, ClosesTheGapsOfBookProblemsReleaseOnly) {
  const json square = life({example("carpenters-square.sgf"), "--status-only"});
  EXPECT_THAT(statuses(square), ElementsAre("ko dead 1", "alive"));
  EXPECT_TRUE(square["added"].empty());
  EXPECT_EQ(square["results"][0]["basis"], "assumed");
  // The L group, in the lower right corner with the colours swapped.
  const Scratch scratch;
  const std::string file = scratch.write("l.sgf", "(;SZ[19]AB[pr][pq][qq][rq]AW[or][oq][op][pp][qp][rp])");
  const json group = life({file, "--status-only"});
  EXPECT_EQ(group["defender"], "black");
  EXPECT_THAT(statuses(group), ElementsAre("dead", "dead"));
}

TEST(Life, TakesTargetsAndRegionsAsGiven) {
  const json given = life({straight_three, "--target", "a5", "--region", "A6:B6,C6"});
  EXPECT_THAT(statuses(given), ElementsAre("dead", "alive"));
  EXPECT_EQ(given["region"], json({"A6", "B6", "C6"}));
  // Black can take the two stones at once, and they are a target too.
  const std::string two_chains = "go:.O.O.OOX./OOOOXXXX./XXXXX..../........./.........";
  EXPECT_THAT(statuses(life({two_chains, "--target", "A4", "--region", "A5:G4"})),
              ElementsAre("alive", "alive"));
  EXPECT_THAT(statuses(life({two_chains, "--target", "A4,F5", "--region", "A5:G4"})),
              ElementsAre("dead", "alive"));
  EXPECT_THAT(statuses(life({"go:.O./OOO", "--region", "all"})), ElementsAre("alive", "alive"));
  EXPECT_THAT(run_sanko({"life", straight_three, "--target", "A5", "--region", "A6"}).err,
              HasSubstr("liberty outside the region"));
}

TEST(Life, ATargetInAtariMayConnect) {
  const json answer = life({"go:.O.O.OX./OOOOOXX./XXXXXX../......../........", "--target", "F5"});
  EXPECT_THAT(statuses(answer), ElementsAre("dead", "alive"));
  EXPECT_EQ(answer["results"][1]["moves"], json({"E5"}));
}

TEST(Life, AnotherGroupsEyeDoesNotSaveTheTarget) {
  const std::string board = "go:...O.XO.O./OOOO.XOOO./XXXXXX..../..........";
  const json answer = life({board, "--target", "A3", "--region", "A4:H3"});
  EXPECT_THAT(statuses(answer), ElementsAre("dead", "alive"));
  EXPECT_EQ(answer["results"][1]["moves"], json({"B4"}));
}

TEST(Life, ARecordBringsItsKoBan) {
  const Scratch scratch;
  const std::string file = scratch.write("game.sgf",
                                         "(;SZ[9]AB[fa][eb][fb][ec][ad][bd][cd][dd][ed]AW[da][db][ac][bc][cc]"
                                         "[dc];B[ba];W[bb];B[ca];W[aa];B[ab])");
  for (const char* rule : {"simple", "positional"}) {
    const json banned = life({file, "--move", "5", "--first", "white", "--rule", rule});
    EXPECT_THAT(statuses(banned), ElementsAre("ko dead 1"));
    EXPECT_EQ(banned["results"][0]["line"][0], "A9");
    EXPECT_EQ(banned["results"][0]["after_threat"][0], 0);
  }
  EXPECT_THAT(statuses(life({file, "--move", "4", "--first", "white"})), ElementsAre("alive"));
}

TEST(Life, ASecondPassDoesNotMakeTwoEyesASeki) {
  const Scratch scratch;
  const std::string file =
      scratch.write("game.sgf", "(;SZ[9]AB[ea][eb][ac][bc][cc][dc][ec]AW[ba][da][ab][bb][cb][db];B[])");
  const json result = life({file, "--move", "1", "--first", "white", "--rule", "positional"})["results"][0];
  EXPECT_EQ(result["moves"], json({"pass"}));
  EXPECT_TRUE(result["seki_moves"].empty());
}

TEST(Life, AFinishedGameIsPlayedOnAfresh) {
  const Scratch scratch;
  const std::string game = "(;SZ[9]AB[ba][ea][eb][ac][bc][cc][dc][ec]AW[da][ab][bb][cb][db];W[];B[])";
  const std::string file = scratch.write("game.sgf", game);
  EXPECT_THAT(statuses(life({file, "--move", "2", "--rules", "Chinese"})), ElementsAre("dead", "dead"));
  scratch.write("game.sgf", game.substr(0, game.find(";W[]")) + ";B[])");
  EXPECT_THAT(run_sanko({"life", file, "--move", "1", "--rules", "Chinese", "--closed"}).err,
              HasSubstr("the last move was a pass"));
}

TEST(Life, TheMarkedTargetLastsThroughTheMoves) {
  const Scratch scratch;
  const std::string file = scratch.write(
      "game.sgf", "(;SZ[9]AB[ga][gb][ac][bc][cc][dc][ec][fc]AW[ba][da][fa][ab][bb][cb][db][eb]TR[fa];B[fb])");
  EXPECT_EQ(life({file, "--move", "1"})["target"], "F9");
}

TEST(Life, WritesEveryFirstMoveAsRightOrWrong) {
  const Scratch scratch;
  const std::string file = scratch.path("answer.sgf");
  ASSERT_EQ(run_sanko({"life", straight_three, "--first", "black", "--sgf", file, "--figure",
                       scratch.path("a.svg")})
                .exit_code,
            0);
  std::string written = read_file(file);
  std::erase(written, '\n');
  EXPECT_THAT(written, HasSubstr("(;B[ba]TE[1]"));
  EXPECT_THAT(written, HasSubstr("(;B[aa]BM[1]WV[];W[ba]C[Wrong: White lives."));
  EXPECT_THAT(read_file(scratch.path("a.svg")), HasSubstr("Black kills at B6"));
  const go::LifeProblem problem = go::load_life_problems(file)[0];
  ASSERT_EQ(problem.answers.size(), 1);
  EXPECT_TRUE(go::check_life(problem).findings.empty());
}

std::vector<std::string> findings(const std::string& output) {
  std::vector<std::string> found;
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    const json problem = json::parse(line);
    std::string text = std::filesystem::path(problem["file"].get<std::string>()).stem().string();
    for (const json& finding : problem.value("findings", json::array()))
      text += ' ' + finding["kind"].get<std::string>();
    found.push_back(problem.contains("error") ? text + " error" : text);
  }
  return found;
}

TEST(Life, ChecksACollection) {
  const Finished finished = run_sanko({"life", example("collection"), "--json"});
  EXPECT_EQ(finished.exit_code, 0);
  EXPECT_THAT(findings(finished.out),
              ElementsAre("bent-three fails other-solution", "bulky-five", "rectangular-six only-ko",
                          "seven-on-the-second-line other-solution"));
}

TEST(Life, ReadsAuthorsClaimsAndGoesOnPastABadFile) {
  const Scratch scratch;
  const std::string six = "(;SZ[9]AB[fa][eb][fb][ec][ad][bd][cd][dd][ed]AW[da][db][ac][bc][cc][dc]";
  scratch.write("a.sgf", "not a record");
  scratch.write("b.SGF", six + "(;B[bb]C[Not correct.])(;B[ba]C[Correct: a ko.]))");
  scratch.write("c.sgf", six + "CA[UTF-8](;B[bb]C[失败])(;B[ba]C[正解，打劫]))");
  scratch.write("d.sgf", six + ";B[ba];W[bb];B[ca];W[aa];B[ea]C[RIGHT, ko])");
  scratch.write("e.sgf", six + ")" + six + ";B[ii])");
  const Finished finished = run_sanko({"life", scratch.path(), "--json"});
  EXPECT_EQ(finished.exit_code, 2);
  EXPECT_THAT(findings(finished.out),
              ElementsAre("a error", "b", "c", "d fails", "e unchecked", "e unchecked"));
}

TEST(Life, SaysWhatToPassInstead) {
  EXPECT_THAT(refusal({straight_three, "--target", "A6"}),
              HasSubstr("no stone at A6: pass --target with a stone of the group, such as D6"));
  EXPECT_THAT(refusal({straight_three, "--target", "A5,A4"}), HasSubstr("differ in colour"));
  EXPECT_THAT(refusal({straight_three, "--target", "Z9"}), HasSubstr("--target"));
  EXPECT_THAT(refusal({straight_three, "--rule", "threefold"}), HasSubstr("pass --rule simple"));
  EXPECT_THAT(refusal({straight_three, "--threats", "201:0"}), HasSubstr("200 at most"));
  EXPECT_THAT(refusal({"go:.X.O/OOOO", "--target", "A1", "--region", "A2,C2", "--suicide"}),
              HasSubstr("the chain at B2 must lie in the region"));
  EXPECT_THAT(refusal({"go:19x19"}),
              HasSubstr("no group here is enclosed or short of liberties: pass --target"));
  const Scratch scratch;
  const std::string open = scratch.write("open.sgf", "(;SZ[19]AB[dd][de]AW[fc])");
  EXPECT_THAT(refusal({open, "--target", "D16"}), HasSubstr("in the open"));
  EXPECT_THAT(refusal({open, "--target", "D16", "--region", "all"}), HasSubstr("too large"));
  EXPECT_THAT(refusal({open, "--connect", "D16"}), HasSubstr("--connect needs two stones"));
  EXPECT_THAT(refusal({open, "--any"}), HasSubstr("--any needs its stones"));
  EXPECT_THAT(refusal({open, "--play", "C3,C3"}), HasSubstr("--play: move 2, White C3, is on a stone"));
}

/// The answer for a record, with Black to play.
json black_plays(const std::string& record, std::vector<std::string> arguments = {}) {
  const Scratch scratch;
  arguments.insert(arguments.end(), {scratch.write("problem.sgf", record), "--first", "black"});
  return life(arguments);
}

TEST(Life, FindsTheGroupWhoseFateTurnsOnTheMove) {
  // The triangle is on the wall.
  const json marked = black_plays("(;SZ[9]AW[ea][eb][ac][bc][cc][dc][ec]AB[da][ab][bb][cb][db]TR[eb])");
  EXPECT_EQ(marked["defender"], "black");
  EXPECT_EQ(marked["results"][0]["moves"], json({"B9"}));
  EXPECT_EQ(marked["results"][0]["basis"], "proved");
  // The larger group lives whoever plays.
  const json two = black_plays(
      "(;SZ[13]AB[ea][eb][ac][bc][cc][dc][ec][ak][bk][ck][dk][ek][fk][gk][gl][gm]"
      "AW[da][ab][bb][cb][db][al][bl][cl][dl][el][fl][fm][cm])");
  EXPECT_EQ(two["results"][0]["moves"], json({"B13"}));
  EXPECT_EQ(two["results"][0]["basis"], "assumed");
}

TEST(Life, SaysFirstThatAnAnswerIsDoubtful) {
  const std::string settled = "go:.O.OX..../OOOOX..../XXXXX..../........./........./.........";
  EXPECT_THAT(run_sanko({"life", settled, "--first", "black"}).out,
              HasSubstr("\nDoubtful. Black to play: White is alive."));
  EXPECT_EQ(life({settled})["results"][0]["basis"], "proved");
  const json leaking = life({straight_three, "--target", "A5", "--region", "A6:B6"});
  EXPECT_EQ(leaking["results"][0]["basis"], "doubtful");
}

TEST(Life, AWallInAtariIsInPlay) {
  const json answer =
      black_plays("(;SZ[9]AB[ba][ab][bb][cb][db][eb]AW[ca][da][ea][fb][ac][bc][cc][dc][ec][fc])");
  EXPECT_THAT(statuses(answer), ElementsAre("alive"));
  EXPECT_EQ(answer["results"][0]["moves"], json({"F9"}));
}

TEST(Life, ReadsALadderAcrossTheBoardReleaseOnly) {
  const std::string ladder = "(;SZ[19]AB[cp][dq][eq]AW[dp]";
  const json works = black_plays(ladder + ")", {"--target", "D4"})["results"][0];
  EXPECT_EQ(works["status"], "dead");
  EXPECT_GT(works["line"].size(), 40);
  EXPECT_EQ(black_plays(ladder + "[pe][qd])", {"--target", "D4", "--status-only"})["results"][0]["status"],
            "alive");
}

TEST(Life, SolvesALongRaceReleaseOnly) {
  const std::string rows = "go:" + std::string(12, '.') +
                           "/............/............/XXXXXXXXXXXX/............/OOOOOOOOOOOO/XXXXXXXXXXXX/"
                           "............/OOOOOOOOOOOO/............/............/............/............";
  for (const std::string rule : {"simple", "positional"}) {
    EXPECT_THAT(statuses(life({rows, "--target", "A8", "--status-only", "--rule", rule})),
                ElementsAre("dead", "alive"));
  }
}

// After White E4, Black's capture at A5 would bring back the set-up, in which the target was not yet played.
TEST(Life, SuperkoMayBanTheCaptureOfATargetThatTheRecordPlayed) {
  const Scratch scratch;
  const std::string file = scratch.write(
      "game.sgf",
      "(;SZ[5:6]AW[aa:ea][bb][db][ec][ae:ee]AB[ab][cb][bc][dc][ad:ed]PL[W];W[cc];B[eb];W[ac];B[cb])");
  for (const char* rule : {"positional", "situational", "natural"}) {
    const json answer = life(
        {file, "--move", "4", "--first", "white", "--region", "A6:E3", "--target", "A4", "--rule", rule});
    EXPECT_THAT(statuses(answer), ElementsAre("ko alive 1"));
    EXPECT_EQ(answer["results"][0]["moves"], json({"E4"}));
  }
}

TEST(Life, AnyOneTargetMayBePlayedAgainAfterTheUsersMovesCaptureIt) {
  const auto after = [](const std::string& moves) {
    return life({"go:.OXXXO/OXX.O./XXXOOO/......", "--first", "black", "--play", moves, "--region", "A4:F3",
                 "--target", "B4,F4", "--any"});
  };
  EXPECT_THAT(statuses(after("F3,pass,D3")), ElementsAre("ko alive 1"));
  EXPECT_EQ(after("F3,pass,D3,F4")["target"], "B4,F4");
}

TEST(Life, KeepsAnyOneTargetOrConnectsTwo) {
  const std::string two_chains = "go:.O.O.OOX./OOOOXXXX./XXXXX..../........./.........";
  EXPECT_THAT(statuses(life({two_chains, "--target", "A4,F5", "--any"})), ElementsAre("alive", "alive"));
  const json peeped =
      life({"go:......./..OXO../..O.O../...X.../.......", "--connect", "C3,E3", "--region", "D3"});
  EXPECT_EQ(peeped["goal"], "connect");
  EXPECT_THAT(statuses(peeped), ElementsAre("dead", "alive"));
}

TEST(Life, APassUnderSuperkoIsAPlayElsewhereReleaseOnly) {
  const std::string l_plus_one = "go:...O..X/...OXXX/.OOOX../.XXXX../.X...../.X...../XX.....";
  std::vector<std::string> arguments{l_plus_one, "--target", "B5",    "--rules",
                                     "chinese",  "--first",  "black", "--status-only"};
  EXPECT_THAT(statuses(life(arguments)), ElementsAre("dead"));
}

TEST(Life, AnswersWhatIf) {
  const json wrong = life({straight_three, "--play", "A6"});
  EXPECT_EQ(wrong["results"][0]["first"], "white");
  EXPECT_THAT(statuses(wrong), ElementsAre("alive"));
  EXPECT_THAT(statuses(life({straight_three, "--first", "white", "--play", "A6"})), ElementsAre("dead"));
  EXPECT_THAT(run_sanko({"life", straight_three, "--play", "B6,A6,C6"}).out,
              HasSubstr("White has been captured."));
  EXPECT_EQ(run_sanko({"solve", "go:3x1", "--play", "B1", "--json"}).out,
            run_sanko({"solve", "go:.X.", "--first", "white", "--json"}).out);
}

TEST(Life, WritesTriesAndAFormWithNoPasses) {
  const std::string five = example("collection/bulky-five.sgf");
  const std::string written = run_sanko({"life", five, "--sgf", "-", "--goproblems"}).out;
  EXPECT_THAT(written, testing::Not(testing::ContainsRegex(";[BW]\\[(tt)?\\]")));
  const std::vector<go::LifeProblem> problems = go::load_life_problems("written.sgf", {.text = written});
  ASSERT_EQ(problems.size(), 1);
  EXPECT_GT(problems[0].answers.size(), 1);
  EXPECT_TRUE(go::check_life(problems[0]).findings.empty());
}

TEST(Life, ReadsABookOfVariationsAndOtherMarks) {
  const Scratch scratch;
  const std::string three = "AB[ea][eb][ac][bc][cc][dc][ec]AW[da][ab][bb][cb][db]";
  const std::string book =
      scratch.write("book.sgf", "(;SZ[9](;N[Chapter](;" + three + "(;B[aa];W[ba])(;B[ba]CH[1]))(;" + three +
                                    ";B[aa]C[RIGHT]))"
                                    "(;AB[ba][da][ga][gb][ac][bc][cc][dc][ec][fc][gc]AW[fa][ab][bb][cb][db]["
                                    "eb][fb];B[ca]C[sekiRIGHT]))");
  const Finished finished = run_sanko(
      {"life", book, "--json", "--sheet", scratch.path("p.html"), "--answers", scratch.path("a.html")});
  EXPECT_THAT(findings(finished.out), ElementsAre("book", "book fails other-solution", "book"));
  EXPECT_THAT(read_file(scratch.path("p.html")), HasSubstr("<b>2.</b> Black to kill."));
  EXPECT_THAT(read_file(scratch.path("a.html")), HasSubstr("Black kills at B9"));
}

TEST(Life, ASpentBudgetGivesUnknown) {
  const std::string wide =
      "go:......X...../......X...../...O..X...../......X...../......X...../XXXXXXX...../............";
  for (const auto& [flag, value] : {std::pair("--time", "100ms"), std::pair("--memory", "1K")}) {
    const json answer = life({wide, "--first", "black", flag, value}, 3);
    EXPECT_THAT(statuses(answer), ElementsAre("unknown"));
    EXPECT_TRUE(answer["results"][0]["moves"].empty());
  }
}

}  // namespace
}  // namespace sanko::test
