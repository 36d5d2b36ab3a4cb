#include <string>

#include <gtest/gtest.h>

#include "judge/e2e/harness.h"

namespace judge::e2e {
namespace {

TEST(Formulas, StressKeepsToExactlyOnePairAndShrinksWithinThat) {
  const Workspace work;
  work.add_problem("pair",
                   "signature: int later(vector<int>& a, int goal)\n"
                   "constraints:\n"
                   "  - 2 <= a.length <= 200\n"
                   "  - -1000 <= a[i], goal <= 1000\n"
                   "  - 'count(i < j: a[i] + a[j] == goal) == 1'\n",
                   "Input: a = [3,1,2], goal = 4\nOutput: 1\n");
  const auto solution = [&](const std::string& name, const std::string& loops) {
    return work.write(name,
                      "class Solution { public: int later(vector<int>& a, int goal) {"
                      "int n = a.size();" +
                          loops + "return j; return -1; } };");
  };
  const std::string oracle =
      solution("first.cpp",
               "for (int j = 0; j < n; ++j) for (int i = 0; i < j; ++i) if (a[i] + a[j] == goal)");
  const auto stress = [&](const std::string& file) {
    return work.json(
        {"stress", "pair", file, "--oracle", oracle, "--cases", "1000", "--seed", "1"});
  };

  // Right only if there is no second pair.
  const std::string last = solution(
      "last.cpp",
      "for (int j = n - 1; j > 0; --j) for (int i = 0; i < j; ++i) if (a[i] + a[j] == goal)");
  EXPECT_EQ(stress(last)["verdict"], "AC");

  const Json wrong = stress(solution("unequal.cpp",
                                     "for (int j = 0; j < n; ++j) for (int i = 0; i < j; ++i) "
                                     "if (a[i] != a[j] && a[i] + a[j] == goal)"));
  EXPECT_EQ(wrong["verdict"], "WA");
  EXPECT_EQ(wrong["failure"]["input"].dump(), "[[0,0],0]");
}

}  // namespace
}  // namespace judge::e2e
