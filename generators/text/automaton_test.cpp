#include "generators/text/automaton.h"

#include <regex>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "generators/text/writer.h"

namespace judge::gen {
namespace {

constexpr const char* sum_grammar = R"(<e> where e = <e>\+<e>|1|\(<e>\))";

std::vector<std::string> all_strings_over(std::string_view letters, std::size_t longest) {
  std::vector<std::string> all{""};
  for (std::size_t i = 0; all[i].size() < longest; ++i) {
    for (const char letter : letters) all.push_back(all[i] + letter);
  }
  return all;
}

TextWriter writer_for(std::string_view pattern) {
  return TextWriter::of(compile_pattern(pattern).value(), ~LetterSet()).value();
}

TEST(TextAutomaton, AgreesWithTheStandardLibrary) {
  for (const char* pattern :
       {"(a|b1)*", "^a{2,3}[^a]?$", R"(\d+?a|b{2,})", "(?:a?b?){2}1*", "[a-b1]{0}|.a"}) {
    const Automaton automaton = compile_pattern(pattern).value();
    const Automaton opposite = complement(automaton).value();
    const std::regex expected(pattern);
    for (const std::string& text : all_strings_over("ab1", 5)) {
      ASSERT_EQ(automaton.accepts(text), std::regex_match(text, expected))
          << pattern << " " << text;
      ASSERT_NE(automaton.accepts(text), opposite.accepts(text));
    }
  }
}

TEST(TextAutomaton, ARangeHoldsExactlyItsIntegers) {
  for (const auto& [low, high] : {std::pair(0, 255), {7, 7}, {-200, 31}, {-90, -9}, {109, 1010}}) {
    const Automaton range =
        compile_pattern("<" + std::to_string(low) + "-" + std::to_string(high) + ">").value();
    for (int number = -300; number < 1100; ++number) {
      ASSERT_EQ(range.accepts(std::to_string(number)), low <= number && number <= high) << number;
    }
    EXPECT_FALSE(range.accepts("07") || range.accepts("-0"));
  }
  const Automaton hours = compile_pattern("<00..23>").value();
  EXPECT_TRUE(hours.accepts("07") && !hours.accepts("7") && !hours.accepts("24"));
}

TEST(TextAutomaton, AGrammarHoldsExactlyItsSentences) {
  const Automaton sums = compile_pattern(sum_grammar).value();
  for (const std::string& text : all_strings_over("1+()", 6)) {
    std::string rest = text;
    for (std::size_t at = 0; (at = std::min(rest.find("1+1"), rest.find("(1)"))) != rest.npos;) {
      rest.replace(at, 3, "1");
    }
    ASSERT_EQ(sums.accepts(text), rest == "1") << text;
  }
  const Automaton counted = compile_pattern("<e> where e = (a<e>b)?").value();
  EXPECT_TRUE(counted.accepts("aabb") && !counted.accepts("aab") && !counted.accepts("abab"));
}

TEST(TextAutomaton, RefusesWhatItCannotDo) {
  for (const char* pattern :
       {"(a", "[b-a]", "a**", R"((a)\1)", "(?=a)", "a{3,2}", "<9-1>", "<missing>", "a^b",
        "<e> where e = a<e>a|b", R"(<e> where e = \(<e>\)|.)", "[ab]*a[ab]{40}",
        "((a{999}){999}){999}"}) {
    EXPECT_FALSE(compile_pattern(pattern)) << pattern;
  }
  EXPECT_FALSE(compile_pattern(std::string(900, '(') + std::string(900, ')')));
}

TEST(TextWriting, KeepsWhatItCanOfTheDraft) {
  const TextWriter times = writer_for("<00-23>:<00-59>");
  EXPECT_EQ(times.write("17x45", 5, nullptr), "17:45");
  EXPECT_EQ(times.write(":::::", 5, nullptr), "23:59");
  const TextWriter repeats = writer_for(R"(<e> where e = (a|2\[<e>\])+)");
  EXPECT_EQ(repeats.write("[[[[[[[[[[", 10, nullptr), "2[2[2[a]]]");
}

TEST(TextWriting, MeetsEveryLengthThatIsPossible) {
  const TextWriter sums = writer_for(sum_grammar);
  Random random(1);
  for (int length = 1; length < 150; ++length) {
    std::string draft;
    for (int i = 0; i < length; ++i) draft += "1+()"[random.below(4)];
    const std::string text = sums.write(draft, length, &random);
    ASSERT_TRUE(sums.automaton().accepts(text)) << text;
    ASSERT_EQ(std::ssize(text), length % 2 == 1 ? length : length - 1);
  }
}

TEST(TextWriting, NestsAsDeepAsTheLengthAllows) {
  constexpr int depth = 50'000;
  const TextWriter sums = writer_for(sum_grammar);
  const std::string text = sums.write("(", 2 * depth + 1, nullptr);
  EXPECT_TRUE(text == std::string(depth, '(') + "1" + std::string(depth, ')'));
  EXPECT_TRUE(sums.automaton().accepts(text));
}

}  // namespace
}  // namespace judge::gen
