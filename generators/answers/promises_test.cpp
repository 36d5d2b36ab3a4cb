#include "generators/answers/promises.h"

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "generators/testing.h"

namespace judge::gen {
namespace {

std::shared_ptr<const Domain> answering(std::string_view result, const std::string& line) {
  const Type type = testing::parameters(std::string(result) + " x").front().type;
  const Signature signature{.methods = {{"f", type, testing::parameters("int[] nums, int k")}}};
  const std::vector<std::string> lines{"n == nums.length", "1 <= n <= 9", line};
  return describe(signature, lines);
}

/// A letter for each kind of promise that the line makes, or "unread".
std::string kinds_promised(std::string_view result, const std::string& line) {
  const auto domain = answering(result, line);
  if (!domain->readings.back().read_as) return "unread";
  std::string letters;
  for (const AnswerPromise& promise : domain->answer_promises)
    letters += "PMIEU"[static_cast<int>(promise.kind)];
  return letters;
}

bool allows_answer(std::string_view result, const std::string& line, const std::string& answer) {
  const auto domain = answering(result, line);
  EXPECT_FALSE(domain->answer_promises.empty()) << line;
  return find_broken_promise(*domain, testing::input_of("[[4, 5, 6], 2]"),
                             testing::input_of("[" + answer + "]").front()) == nullptr;
}

TEST(AnswerPromises, AreReadInManyWordings) {
  const char* const table[][3] = {
      {"int", "answer <= 2^31 - 1", "M"},
      {"int", "answer != -1", "P"},
      {"int", "the answer fits in a 32-bit integer", "M"},
      {"long", "Tests are designed so that the final result will fit into a signed 64 bit int.",
       "M"},
      {"int", "It's guaranteed that the output does not exceed 10^9 for the given nums and k", "M"},
      {"int", "The answer is guaranteed to be less than 10^6 (i.e., it has six digits).", "M"},
      {"int", "The answer always exists and is in the range [1, 1000].", "ME"},
      {"int[]", "answer[i] is guaranteed to fit in a 32-bit integer", "M"},
      {"string", "The length of the answer string is less than 500 for all inputs.", "P"},
      {"int", "The answer and all intermediate values can be stored in a 32-bit integer.", "MI"},
      {"int", "All intermediate results are in the range of [-2^31, 2^31 - 1]", "I"},
      {"int", "an answer exists", "E"},
      {"int[]", "You may assume that every input has at least one valid solution.", "E"},
      {"int[]", "Under the given constraints, there will always be a solution", "E"},
      {"int", "an answer exists (that is, it's possible to pay)", "E"},
      {"int[]", "the answer is unique", "U"},
      {"int[]", "Only one correct answer exists.", "EU"},
      {"int", "It can be proven that the answer fits in a 32-bit integer.", ""},
      {"int", "The answer is beautiful.", "unread"},
      {"int", "An answer exists if k is even.", "unread"},
      {"int", "The answer may not fit in a 32-bit integer.", "unread"},
      {"int", "The answer fits in a 32-bit integer and the moon is full.", "unread"},
      {"int[]", "The answer is unique up to rotation.", "unread"},
      {"char", "The length of the result will not exceed 100.", "unread"},
  };
  for (const auto& [result, line, kinds] : table)
    EXPECT_EQ(kinds_promised(result, line), kinds) << line;
}

TEST(AnswerPromises, HoldUpToTheirBoundsAndNoFurther) {
  const char* const table[][4] = {
      {"int", "the answer fits in a 32-bit integer", "2147483647", "2147483648"},
      {"int", "the answer fits in a 32-bit integer", "-2147483648", "-2147483649"},
      {"int", "the answer fits in an unsigned 32-bit integer", "4294967295", "-1"},
      {"int[][]", "the answer fits in a 32-bit integer", "[[1], [2]]", "[[1], [3000000000]]"},
      {"string", "all values in the output fit in a 32-bit integer", R"("a12b7")",
       R"("a99999999999999999999999b")"},
      {"int", "answer != -1", "-2", "-1"},
      {"int", "answer <= n * k", "6", "7"},
      {"int[]", "answer.length == n", "[0, 0, 0]", "[0, 0]"},
      {"int[]", "0 <= answer[i] <= nums[i]", "[4, 5, 6]", "[4, 6, 6]"},
      {"int[]", "the answer will not exceed 10", "[10, 1]", "[1, 11]"},
      {"int[]", "the length of the answer doesn't exceed 2", "[7, 7]", "[7, 7, 7]"},
  };
  for (const auto& [result, line, kept, broken] : table) {
    EXPECT_TRUE(allows_answer(result, line, kept)) << line;
    EXPECT_FALSE(allows_answer(result, line, broken)) << line;
  }
}

TEST(AnswerPromises, ApplyToEachNumberThatAProgramPrints) {
  const std::vector<std::string> layout{"n"};
  const std::vector<std::string> lines{"1 <= n <= 9", "answer <= 100"};
  const auto domain = describe_text(layout, lines);
  EXPECT_EQ(find_broken_promise(*domain, {"3\n"}, "YES\n100 -500\n"), nullptr);
  EXPECT_NE(find_broken_promise(*domain, {"3\n"}, "YES\n100 101\n"), nullptr);
}

TEST(AnswerPromises, LeaveAParameterOfThatNameAlone) {
  const auto domain = testing::domain_of("int result", {"result <= 5"});
  EXPECT_TRUE(domain->answer_promises.empty());
  EXPECT_TRUE(domain->validate({6}));
}

TEST(Widths, BoundTheProductsOfSubarraysAtAnySize) {
  const auto domain = testing::domain_of(
      "int[] a", {"1 <= a.length <= 5000", "-10 <= a[i] <= 10",
                  "The product of every subarray of a fits in an 8-bit integer."});
  EXPECT_FALSE(domain->validate(testing::input_of("[[8, -8, 2, 0, 10, 10]]")));
  EXPECT_TRUE(domain->validate(testing::input_of("[[0, 8, -8, -2]]")));
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const auto input = domain->sampler->sample(random, Size::exactly(5000));
    ASSERT_TRUE(input);
    EXPECT_FALSE(domain->validate(*input));
  }
}

TEST(Widths, LeaveTheMiddleFreeWhereOnlyPrefixesAndSuffixesAreBound) {
  const auto domain = testing::domain_of(
      "int[] a", {"The product of each prefix or suffix of a will fit in an 8-bit integer"});
  EXPECT_FALSE(domain->validate(testing::input_of("[[5, 0, 99, 99, 0, 5]]")));
  EXPECT_TRUE(domain->validate(testing::input_of("[[5, 0, 99, 99]]")));
  EXPECT_TRUE(domain->validate(testing::input_of("[[99, 99, 0]]")));
}

TEST(Widths, BoundASum) {
  const auto domain = testing::domain_of("int[] a", {"the sum of a fits in a 16-bit integer"});
  EXPECT_FALSE(domain->validate(testing::input_of("[[32000, 767]]")));
  EXPECT_TRUE(domain->validate(testing::input_of("[[32000, 768]]")));
}

}  // namespace
}  // namespace judge::gen
