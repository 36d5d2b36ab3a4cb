#include <gmock/gmock.h>

#include "judge/e2e/harness.h"

namespace judge::e2e {
namespace {

/// The promise is not one that the judge reads, but every example is sorted.
class UnenforcedOrder : public testing::Test {
 protected:
  UnenforcedOrder() {
    work_.add_problem("span",
                      "signature: int span(vector<int>& a)\n"
                      "constraints:\n  - 1 <= a.length <= 50\n  - 0 <= a[i] <= 99\n"
                      "unenforced: [The clerk has put the weights in order.]\n",
                      "a = [1,4,4]\nOutput: 3\n\na = [2,9]\nOutput: 7\n");
  }

  Json stress(const std::string& answer) const {
    const auto source = [](const std::string& result) {
      return "class Solution { public: int span(vector<int>& a) { return " + result + "; } };";
    };
    return work_.json({"stress", "span", work_.write("mine.cpp", source(answer)), "--oracle",
                       work_.write("any.cpp", source("ranges::max(a) - ranges::min(a)")), "--cases",
                       "2000", "--seed", "1"});
  }

  Workspace work_;
};

TEST_F(UnenforcedOrder, ASolutionThatReliesOnItIsNotAccused) {
  const Json result = stress("a.back() - a[0]");
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_THAT(result["notes"].dump(), testing::HasSubstr("have in common: a is sorted."));
}

TEST_F(UnenforcedOrder, AFaultIsShrunkWithinIt) {
  const Json result = stress("a.size() > 3 ? 0 : a.back() - a[0]");
  EXPECT_EQ(result["failure"]["input"], Json::parse("[[0,0,0,1]]"));
}

TEST_F(UnenforcedOrder, AStoredCaseThatDiffersEndsTheNarrowing) {
  work_.write("testcases/span/more.txt", "a = [5,7,6,7]\nOutput: 2\n");
  EXPECT_EQ(stress("a.back() - a[0]")["verdict"], "WA");
}

}  // namespace
}  // namespace judge::e2e
