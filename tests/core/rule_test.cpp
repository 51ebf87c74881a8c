#include "sanko/rule.hpp"

#include <gmock/gmock.h>

#include "core/repetition.hpp"
#include "core/text.hpp"
#include "sanko/error.hpp"

namespace sanko {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Rule, NamesReadBack) {
  for (const char* name :
       {"none", "simple", "positional", "positional:2", "situational", "natural", "threefold", "counter:6"}) {
    EXPECT_EQ(to_string(parse_rule(name)), name);
  }
  EXPECT_EQ(parse_rule("Superko"), parse_rule("positional:1"));
  EXPECT_EQ(parse_rule("fifty-move"), parse_rule("counter:100"));
}

TEST(Rule, MistypedNameGetsTheNearest) {
  EXPECT_THAT([] { parse_rule("postional"); }, ThrowsMessage<InputError>(HasSubstr("mean 'positional'")));
  EXPECT_THAT([] { parse_rule("sit"); }, ThrowsMessage<InputError>(HasSubstr("mean 'situational'")));
}

TEST(Rule, BadNumbersAreRefused) {
  for (const char* name : {"counter", "counter:", "counter:0", "counter:-1", "positional:x", "simple:2",
                           "fifty-move:3", "counter:4294967297", ""}) {
    EXPECT_THROW(parse_rule(name), InputError) << name;
  }
}

TEST(Rule, NoRuleForbidsAPass) {
  EXPECT_EQ(SimpleRule::judge(MoveKind::pass, true), Verdict::allowed);
  for (const RuleKind kind : {RuleKind::positional, RuleKind::situational, RuleKind::natural}) {
    EXPECT_EQ(HistoryRule({kind}).judge(MoveKind::pass, 5), Verdict::allowed);
    EXPECT_EQ(HistoryRule({kind}).judge(MoveKind::play, 1), Verdict::forbidden);
  }
}

TEST(Text, ControlCharactersAndStrayBytesAreSpelledOut) {
  EXPECT_EQ(printable("a\x1b[2J\xff\xc2\x9b 三劫"), "a\\x1b[2J\\xff\\xc2\\x9b 三劫");
  EXPECT_FALSE(is_utf8("\xed\xa0\x80"));
  EXPECT_FALSE(is_utf8("\xc0\xaf"));
}

}  // namespace
}  // namespace sanko
