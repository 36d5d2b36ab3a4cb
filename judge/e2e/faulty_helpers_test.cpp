// A checker, an oracle or a predicate that is itself at fault must not get a solution accused.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/base/vectors.h"
#include "judge/e2e/harness.h"

namespace judge::e2e {
namespace {

using testing::HasSubstr;

class FaultyHelpers : public testing::Test {
 protected:
  /// A problem that reads one digit, and whose checker is this Python, given `output` and `answer`.
  void add_digit_problem(const std::string& checker, const std::string& more = "") const {
    work_.write("digit/judge.yaml", "format: 1\ninput: [n]\nconstraints: [1 <= n <= 9]\n" + more);
    work_.write("digit/solutions/echo.py", "print(input())");
    work_.write(
        "digit/checker.py",
        "import sys\noutput, answer = (open(f).read().split() for f in sys.argv[2:4])\n" + checker);
  }

  /// A function that returns an index of a zero, or a different wrong one each if there is none.
  void add_zero_problem(const std::string& more) const {
    work_.add_problem("zero",
                      "signature: int zero(vector<int>& a)\n"
                      "constraints: [1 <= a.length <= 9, '0 <= a[i] <= 2']\n" +
                          more,
                      "Input: [0]\nOutput: 0\n");
    work_.write("problems/zero/checker.cpp",
                "bool check(vector<int>& a, int, int at) { return at >= 0 && a[at] == 0; }");
    work_.write("first.py",
                "class Solution:\n  def zero(self, a): return a.index(0) if 0 in a else -1");
    work_.write("last.py",
                "class Solution:\n"
                "  def zero(self, a): return len(a) - 1 - a[::-1].index(0) if 0 in a else -2");
  }

  Ran stress(const std::string& problem, const std::string& file, const Words& more = {}) const {
    return work_.judge(Words{"stress", problem, file, "--seed", "1", "--cases", "300"} + more);
  }

  static void expect_error(const Ran& ran, const std::string& message) {
    EXPECT_EQ(ran.exit, 2) << ran.out;
    EXPECT_THAT(ran.err, HasSubstr(message));
  }

  Workspace work_;
  const std::string echo_ = "digit/solutions/echo.py";
};

TEST_F(FaultyHelpers, ACheckerThatRejectsTheExpectedAnswerIsAnError) {
  const std::string dislikes_seven = "if output == ['7']: sys.exit('unlucky')";
  add_digit_problem(dislikes_seven);
  expect_error(stress("./digit", echo_, {"--oracle", echo_}),
               "the checker rejects the oracle's own answer 7 (unlucky), for 7\n");

  add_digit_problem(dislikes_seven, "reference: echo.py");
  const std::string message = "the checker rejects the reference's own answer 7 (unlucky), for 7\n";
  expect_error(stress("./digit", echo_), message);
  expect_error(work_.judge({"submit", "./digit", echo_}), message);
}

TEST_F(FaultyHelpers, AnOracleMayPrintOnlyWhatItsCheckerNeeds) {
  add_digit_problem("if output != answer + ['ok']: sys.exit('not ok')");
  const Ran ran =
      stress("./digit", work_.write("mine.py", "n = input(); print(n, 'no' if n == '5' else 'ok')"),
             {"--oracle", echo_, "--json"});
  EXPECT_EQ(ran.json()["failure"]["input"], "5\n") << ran.out;
}

TEST_F(FaultyHelpers, AnInputWithNoRightAnswerIsLeftOutIfItMayBeIllegal) {
  add_zero_problem("unenforced: [There is a zero.]");
  const Ran ran = stress("zero", "last.py", {"--oracle", "first.py"});
  EXPECT_EQ(ran.exit, 0) << ran.out << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("Left out"));

  add_zero_problem("");
  expect_error(stress("zero", "last.py", {"--oracle", "first.py"}), "the oracle's own answer -1");
}

TEST_F(FaultyHelpers, OneThatCrashesIsShownWithItsInput) {
  add_digit_problem("1 // (int(output[0]) - 4)");
  expect_error(stress("./digit", echo_, {"--oracle", echo_}),
               "It was checking the answer 4, for 4\n");

  add_zero_problem("");
  work_.write("generators/custom/zero/valid.cpp",
              "bool valid(vector<int>& a) { return a != vector{2} ? a[0] == 0 : a.at(1); }");
  expect_error(stress("zero", "last.py", {"--oracle", "first.py"}), "for the arguments [[2]]");
}

}  // namespace
}  // namespace judge::e2e
