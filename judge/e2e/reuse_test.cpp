// `stress` on programs that keep state, in each role that shares a process.

#include <gmock/gmock.h>

#include "judge/base/text.h"
#include "judge/e2e/harness.h"

namespace judge::e2e {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A program that adds the numbers to a global, and then does `ending`.
std::string summing(const std::string& ending) {
  return "#include <bits/stdc++.h>\nint n, x, sum;\n"
         "int main() { for (std::cin >> n; n-- && std::cin >> x;) sum += x;\n" +
         ending + "\n}\n";
}

class SumProblem : public testing::Test {
 protected:
  SumProblem() {
    work.write("sum/judge.yaml", R"(format: 1
input: [n, "a[n]"]
constraints: [1 <= n <= 6, "0 <= a[i] <= 9"]
)");
    work.write("right.cpp", summing("std::cout << sum;"));
  }

  Json stress(const std::string& solution, const std::string& oracle, Words more = {}) const {
    more.insert(more.begin(),
                {"stress", "./sum", solution, "--oracle", oracle, "--cases", "300", "--seed", "1"});
    return work.json(more);
  }

  Workspace work;
};

TEST_F(SumProblem, GlobalsAccuseNoProgramAndCostNoProcesses) {
  const Json result = stress("right.cpp", work.write("c.cpp", summing(R"(printf("%d", sum);)")));
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_EQ(result["cases_run"], 300);
  EXPECT_THAT(result.dump(), Not(HasSubstr("could not be reset")));
  EXPECT_THAT(result.dump(), Not(HasSubstr("survives")));
}

TEST_F(SumProblem, EachKindOfFailureIsFoundAndShrunk) {
  for (const auto& [fault, verdict] : {std::pair{"sum = 0;", "WA"},
                                       {"abort();", "RE"},
                                       {"return std::cout << sum, 3;", "RE"},
                                       {"for (;;) std::cout << std::string(9999, ' ');", "OLE"}}) {
    work.write("mine.cpp", summing(std::string("if (sum == 7) ") + fault + " std::cout << sum;"));
    const Json result = stress("mine.cpp", "right.cpp");
    EXPECT_EQ(result["verdict"], verdict) << fault;
    EXPECT_THAT(result["failure"]["input"].dump(), HasSubstr("1\\n7")) << fault;
  }
}

/// What the kernel holds for a process is not reset, and so is true from its second case on.
const std::string has_run_before = "(signal(SIGUSR1, SIG_IGN) == SIG_IGN)";

TEST_F(SumProblem, AnAnswerThatOnlyALastingProcessGivesIsNoFailure) {
  work.write("unfit.cpp", summing("std::cout << sum + " + has_run_before + ";"));
  for (const Json& result : {stress("unfit.cpp", "right.cpp"), stress("right.cpp", "unfit.cpp")}) {
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_THAT(result.dump(), HasSubstr("unfit.cpp could not be reset"));
    EXPECT_EQ(result["inconclusive"], Json::array());
  }
}

TEST_F(SumProblem, APassThatOnlyALastingProcessGivesIsNoPass) {
  work.write("unfit.cpp", summing("std::cout << sum + (sum > 0 && !" + has_run_before + ");"));
  EXPECT_EQ(stress("unfit.cpp", "right.cpp")["verdict"], "WA");
}

TEST_F(SumProblem, AWrongAnswerThatNeverRecursLeavesADoubt) {
  // A timer outlives a reset, so it counts the cases of a process: one in fifty is wrong.
  work.write("rare.cpp", summing(R"(const int runs = alarm(0) % 1000; alarm(1000 + (runs + 1) % 50);
    std::cout << sum + (runs == 49);)"));
  const Json result = work.json(
      {"stress", "./sum", "rare.cpp", "--oracle", "right.cpp", "--cases", "300", "--seed", "1"},
      {.environment = {"JUDGE_JOBS=1"}});
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_THAT(result["inconclusive_kinds"].dump(), HasSubstr("unrepeatable")) << result;
}

TEST_F(SumProblem, AGeneratorThatIgnoresItsSeedLeavesADoubt) {
  const auto doubts = [&](const std::string& number) {
    work.write("make.py", "import sys\nprint(1)\nprint(" + number + ")");
    return stress("right.cpp", "right.cpp", {"--generator", "make.py"})["inconclusive_kinds"]
        .dump();
  };
  EXPECT_THAT(doubts("7"), HasSubstr("seed_ignored"));
  EXPECT_EQ(doubts("int(sys.argv[1]) % 2"), "[]");
}

TEST_F(SumProblem, AGeneratorAndACheckerStartAfresh) {
  work.write("sum/check.cpp", R"(#include <bits/stdc++.h>
    int runs, found, wanted;
    int main(int, char** words) {
      fscanf(fopen(words[2], "r"), "%d", &found);
      fscanf(fopen(words[3], "r"), "%d", &wanted);
      return ++runs == 1 && abs(found) != wanted;
    })");
  work.write("make.cpp", R"(#include <bits/stdc++.h>
    int runs;
    int main(int, char** words) { std::cout << "1\n" << (++runs == 1) * atoi(words[1]) % 10; })");
  const Words generator{"--generator", "make.cpp"};
  work.write("negated.cpp", summing("std::cout << -sum;"));
  EXPECT_EQ(stress("negated.cpp", "right.cpp", generator)["verdict"], "AC");
  for (const char* sum : {"3", "8"}) {
    work.write("mine.cpp", summing(std::string("std::cout << sum + (sum == ") + sum + ");"));
    EXPECT_EQ(stress("mine.cpp", "right.cpp", generator)["verdict"], "WA");
  }
}

TEST(Reuse, AnOracleThatHangsOnItsSecondCaseStillAnswersEveryTrial) {
  const Workspace work;
  work.add_problem("same", "signature: int same(int n)\nconstraints: [1 <= n <= 9]\n",
                   "Input: n = 2\nOutput: 2\n");
  work.write("oracle.cpp", R"(volatile int calls;
    struct Solution { int same(int n) { for (calls = calls + 1; calls > 1;) {} return n; } };)");
  work.write("mine.cpp", "struct Solution { int same(int n) { return n; } };");
  const Json result =
      work.json({"stress", "same", "mine.cpp", "--oracle", "oracle.cpp", "--cases", "500"});
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_THAT(result.dump(), Not(HasSubstr("Not checked")));
  EXPECT_THAT(result.dump(), Not(HasSubstr("passed the time limit")));
}

TEST(Reuse, AnOracleThatHangsOnOneInputIsNamed) {
  const Workspace work;
  work.add_problem(
      "same", "signature: int same(int n)\nconstraints: [1 <= n <= 9]\nlimits: {time: 200ms}\n",
      "Input: n = 2\nOutput: 2\n");
  work.write("oracle.cpp", "struct Solution { int same(int n) { while (n == 7) {} return n; } };");
  work.write("mine.cpp", "struct Solution { int same(int n) { return n; } };");
  const Json result = work.json(
      {"stress", "same", "mine.cpp", "--oracle", "oracle.cpp", "--cases", "30", "--seed", "1"});
  EXPECT_THAT(result.dump(), HasSubstr("The oracle passed the time limit"));
}

TEST(Reuse, AClassThatFailsByChanceGetsNoPlainPass) {
  const Workspace work;
  work.add_problem("same", "signature: int same(int n)\nconstraints: [1 <= n <= 9]\n", "");
  work.write("oracle.cpp", "struct Solution { int same(int n) { return n; } };");
  work.write("mine.cpp", R"(struct Solution { int same(int n) {
    static mt19937 random(random_device{}());
    return n + (random() % 2000 == 0); } };)");
  const Json result =
      work.json({"stress", "same", "mine.cpp", "--oracle", "oracle.cpp", "--cases", "100000"});
  // Now and then a failure does recur.
  EXPECT_TRUE(result["verdict"] == "WA" ||
              contains(result["inconclusive_kinds"].dump(), "unrepeatable"))
      << result;
}

TEST(Reuse, StateThatAClassKeepsHidesNoFaultFromTheSearchOrFromShrinking) {
  const Workspace work;
  work.add_problem("first", R"(signature: int first(vector<int>& a)
constraints: [1 <= a.length <= 50, "0 <= a[i] <= 99"]
)",
                   "Input: a = [2]\nOutput: 2\n");
  work.write("oracle.cpp", "struct Solution { int first(vector<int>& a) { return a[0]; } };");
  work.write("lazy.cpp", R"(int table[100];
    struct Solution { int first(vector<int>& a) {
      if (a[0] == 77 && a.size() > 1 && a.size() < 5) return table[77];
      iota(table, table + 100, 0);
      return a[0]; } };)");
  work.write("lazy.py", R"(table = [0] * 100
class Solution:
    def first(self, a):
        if a[0] == 77 and 1 < len(a) < 5: return table[77]
        table[:] = range(100)
        return a[0]
)");
  for (const char* lazy : {"lazy.cpp", "lazy.py"}) {
    const Json result = work.json(
        {"stress", "first", lazy, "--oracle", "oracle.cpp", "--cases", "300000", "--seed", "1"});
    EXPECT_EQ(result["failure"]["input"], Json::parse("[[77,0]]")) << result;
  }
}

TEST(Reuse, ValidAndAnOracleThatKeepStateGiveTheirFirstAnswers) {
  const Workspace work;
  work.add_problem("sum", R"(signature: int sum(vector<int>& a)
constraints: [1 <= a.length <= 6, "0 <= a[i] <= 9"]
)",
                   "Input: a = [2]\nOutput: 2\n");
  work.write("generators/custom/sum/valid.cpp",
             "int calls; vector<int> large(100000); bool valid(vector<int>& a) { "
             "return ++calls > 1 || ++large[7] > 1 || a[0] % 2 == 0; }");
  work.write("oracle.cpp", R"(int total;
    struct Solution { int sum(vector<int>& a) { for (int x : a) total += x; return total; } };)");
  work.write("mine.cpp", R"(struct Solution {
    int sum(vector<int>& a) { return accumulate(a.begin(), a.end(), a[0] % 2); } };)");
  const Json result =
      work.json({"stress", "sum", "mine.cpp", "--oracle", "oracle.cpp", "--cases", "3000"});
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_GT(result["cases_run"], 1000);
  EXPECT_THAT(result.dump(), Not(HasSubstr("could not be reset")));
}

}  // namespace
}  // namespace judge::e2e
