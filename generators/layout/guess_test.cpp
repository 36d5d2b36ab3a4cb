#include "generators/layout/guess.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "generators/layout/seen.h"
#include "generators/testing.h"
#include "judge/base/text.h"

namespace judge::gen::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

std::string guessed(const Samples& samples) {
  const auto lines = guess_layout(samples);
  return lines ? join(write_layout_lines(*lines), " / ") : "none";
}

Lines guessed_constraints(const Samples& samples) {
  return guess_constraints(guess_layout(samples).value(), samples);
}

TEST(GuessLayout, TakesTheSimplestThatReadsEverySample) {
  EXPECT_EQ(guessed({"3 7\n1 5 2\n", "1 9\n4\n"}), "n m / a[n]");
  EXPECT_EQ(guessed({"2\n3\n1 5 2\n1\n4\n"}), "t times: / n / a[n]");
  EXPECT_EQ(guessed({"4\n1 2\n2 3\n2 4\n", "2\n1 2\n"}), "n / n - 1 lines: x y");
  EXPECT_EQ(guessed({"2 3\n.#.\n###\n", "1 2\n#.\n"}), "n m / n lines: s[m]: char");
  EXPECT_EQ(guessed({"5 3\n1 7 8\n2 3\n1 9 4\n"}), "n m / m lines: 1 x y | 2 z");
  EXPECT_EQ(guessed({"0.25\n", "3\n"}), "n: real(2)");
}

TEST(GuessLayout, KeepsToTheRangesAndPropertiesOfTheSamples) {
  const Lines tree = guessed_constraints({"5\n1 2\n2 3\n2 4\n5 1\n", "2\n1 2\n"});
  EXPECT_THAT(tree, Contains("2 <= n <= 5"));
  EXPECT_THAT(tree, Contains(HasSubstr("form a tree")));
  EXPECT_THAT(guessed_constraints({"4\n3 1 4 2\n", "2\n2 1\n"}),
              Contains(HasSubstr("permutation")));
  const Lines numbers = guessed_constraints({"4\n30 -1 4 4\n", "2\n2 1\n"});
  EXPECT_THAT(numbers, Contains("-1 <= a[i] <= 30"));
  EXPECT_THAT(numbers, Not(Contains(HasSubstr("permutation"))));
}

TEST(GuessLayout, ListsLettersAsRanges) {
  EXPECT_EQ(alphabet_line("s", "#'abcxy"), R"(s consists of '#', "'", 'a'-'c', 'x', 'y')");
}

}  // namespace
}  // namespace judge::gen::testing
