#include <string>

#include <gtest/gtest.h>

#include "judge/e2e/harness.h"

namespace judge::e2e {
namespace {

TEST(Shapes, StressKeepsToARotatedListAndShrinksWithinIt) {
  const Workspace work;
  work.add_problem(
      "least",
      "signature: int least(vector<int>& a)\n"
      "constraints: ['1 <= a.length <= 50', '0 <= a[i] <= 99', a is sorted and rotated]\n",
      "Input: a = [3,1,2]\nOutput: 1\n");
  const auto solution = [&](const std::string& name, const std::string& body) {
    return work.write(name, "class Solution { public: int least(vector<int>& a) {" + body + "} };");
  };
  const std::string oracle = solution("all.cpp", "return *min_element(a.begin(), a.end());");
  const auto stress = [&](const std::string& file) {
    return work.json(
        {"stress", "least", file, "--oracle", oracle, "--cases", "2000", "--seed", "1"});
  };

  // Right only if the list falls at most once.
  const std::string after_fall = solution(
      "fall.cpp", "auto x = is_sorted_until(a.begin(), a.end()); return x == a.end() ? a[0] : *x;");
  EXPECT_EQ(stress(after_fall)["verdict"], "AC");

  const Json wrong = stress(solution("ends.cpp", "return min(a.front(), a.back());"));
  EXPECT_EQ(wrong["verdict"], "WA");
  EXPECT_EQ(wrong["failure"]["input"].dump(), "[[1,0,1]]");
}

}  // namespace
}  // namespace judge::e2e
