// What `new` and `show` say of the lines that were guessed or not understood.

#include <gmock/gmock.h>

#include "judge/e2e/harness.h"

namespace judge::e2e {
namespace {

TEST(Guesses, ALineThatWasOnceNotUnderstoodLosesNoStoredCase) {
  const Workspace work;
  const std::string lines =
      "signature: int f(string time)\nconstraints:\n  - time.length == 5\n"
      "  - time is in the format hh:mm.  # not understood\n";
  const std::string any = work.write("any.cpp", "struct Solution { int f(string) { return 1; } };");
  work.add_problem("hidden", lines, "Input: \"2?:?0\"\nOutput: 1\n");
  EXPECT_EQ(work.json({"submit", "hidden", any})["verdict"], "AC");
  work.add_problem("plain", lines, "Input: \"21:30\"\nOutput: 1\n");
  EXPECT_EQ(work.judge({"validate", "plain", "-"}, {.input = "\"2?:?0\""}).exit, 1);
}

TEST(Guesses, EachIsShownOnceAndAnUnreadLineHasItsNearestForm) {
  using testing::HasSubstr;
  const Workspace work;
  work.write("statement.txt", R"(Count the ways. You may assume that k is even.

Example 1:

Input: nums = [1,2,4], k = 2, size = 4
Output: 1

Constraints:

1 <= k <= n
size == 2^x for some x in the range [1, 5].
Duplicates are absent from nums.
)");
  work.write("starter.cpp", "int ways(vector<int>& nums, int k, int size)");
  const Ran made =
      work.judge({"new", "ways", "--statement", "statement.txt", "--starter", "starter.cpp"});
  EXPECT_THAT(made.out, HasSubstr("guessed n as nums.length\n"));
  EXPECT_THAT(made.out, HasSubstr("✓ k is even.  (from the prose)\n"));
  EXPECT_THAT(made.out, HasSubstr("✓ size == 2^x for some x in the range [1, 5].\n"
                                  "      guessed to mean: size is a power of 2\n"
                                  "                       2^1 <= size <= 2^5\n"));
  const std::string nearest = "all values of nums are unique";
  EXPECT_THAT(made.out, HasSubstr("the nearest form that is understood: " + nearest));
  EXPECT_THAT(work.read("problems/ways/judge.yaml"),
              HasSubstr("  # The next 2 lines are a guess at: size == 2^x for some x in the range "
                        "[1, 5].\n  - size is a power of 2\n"));
  EXPECT_THAT(work.judge({"show", "ways"}).out, HasSubstr("nearest form: " + nearest));

  const Json again =
      work.json({"new", "again", "--statement", "statement.txt", "--starter", "starter.cpp"});
  EXPECT_EQ(again["constraints"][4]["nearest"], nearest);
  EXPECT_EQ(again["constraints"][0]["nearest"], nullptr);
}

}  // namespace
}  // namespace judge::e2e
