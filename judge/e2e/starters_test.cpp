// A problem that is made from a starter in one language judges solutions in the others.

#include <gmock/gmock.h>

#include "judge/e2e/harness.h"

namespace judge::e2e {
namespace {

using testing::HasSubstr;

constexpr std::string_view totals_statement = R"(Return the running totals of nums.

Example 1:

Input: nums = [1,2]
Output: [1,3]

Constraints:

1 <= nums.length <= 5
1 <= nums[i] <= 1000
)";

constexpr std::string_view totals_in_python = R"(class Solution:
    def totalsHP(self, nums: List[int]) -> List[int]:
        return list(accumulate(nums))
)";

class OtherStarters : public testing::Test {
 protected:
  Json create(std::string_view starter) const {
    return work.json({"new", "totals", "--statement", work.write("statement.txt", totals_statement),
                      "--starter", "-", "--reference", work.write("accepted", totals_in_python)},
                     {.input = std::string(starter)});
  }

  /// Of a C++ solution with the site's own types.
  Json verdict_when_returning(const std::string& result) const {
    const std::string source =
        "class Solution { public: vector<int> totalsHP(vector<int>& nums) {\n"
        "  partial_sum(nums.begin(), nums.end(), nums.begin()); return " +
        result + "; } };";
    return work.json({"submit", "totals", work.write("mine.cpp", source)})["verdict"];
  }

  Workspace work;
};

TEST_F(OtherStarters, APythonStarterIsKeptToFillInAndItsWidthsSuitCpp) {
  const Json made = create(totals_in_python);
  EXPECT_EQ(made["language"], "Python");
  EXPECT_EQ(made["signature"], "vector<long long> totalsHP(vector<int>& nums)");
  EXPECT_EQ(work.read("problems/totals/starter.py"), totals_in_python);
  EXPECT_EQ(work.json({"submit", "totals", made["starter"]})["verdict"], "AC");
  EXPECT_EQ(verdict_when_returning("nums"), "AC");
  EXPECT_EQ(verdict_when_returning("{1, 3}"), "WA");
}

TEST_F(OtherStarters, ARustNameFindsTheMethodWhateverItsAcronyms) {
  const Json made = create("impl Solution { pub fn totals_hp(nums: Vec<i32>) -> Vec<i32> {} }");
  EXPECT_THAT(made["starter"].get<std::string>(), HasSubstr("starter.rs"));
  EXPECT_EQ(made["signature"], "vector<int> totalsHp(vector<int>& nums)");
  EXPECT_EQ(verdict_when_returning("nums"), "AC");
}

}  // namespace
}  // namespace judge::e2e
