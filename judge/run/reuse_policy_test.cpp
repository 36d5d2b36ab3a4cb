#include "judge/run/reuse_policy.h"

#include <gtest/gtest.h>

namespace judge::run {
namespace {

using enum Isolation;

TEST(ReusePolicy, StartsAtWhatTheProgramAllows) {
  constexpr auto sanitized = compile::Flavour::Sanitized;
  EXPECT_EQ(nearest_isolation({}, Shared), Shared);
  EXPECT_EQ(nearest_isolation({.has_main = true}, Shared), Reset);
  EXPECT_EQ(nearest_isolation({.flavour = sanitized}, Shared), Shared);
  EXPECT_EQ(nearest_isolation({.flavour = sanitized, .has_main = true}, Shared), Process);
  EXPECT_EQ(nearest_isolation({.has_main = true, .launch = compile::Launch{}}, Reset), Process);
}

TEST(ReusePolicy, OneDifferenceCountsOnceThoughItIsReportedTwice) {
  ReusePolicy policy({}, Shared);
  policy.report_difference(Shared);
  policy.report_difference(Shared);
  EXPECT_EQ(policy.isolation(), Reset);
  policy.report_difference(Reset);
  EXPECT_EQ(policy.isolation(), Process);
}

TEST(ReusePolicy, RareLostProcessesAreBorneAndFrequentOnesAreNot) {
  for (const auto& [answers, isolation] : {std::pair{100, Reset}, {1, Process}}) {
    ReusePolicy policy({}, Reset);
    for (int process = 0; process < 3; ++process) {
      policy.count_answers(Reset, answers);
      policy.report_lost_process(Reset);
    }
    EXPECT_EQ(policy.isolation(), isolation);
  }
}

TEST(ReusePolicy, ChecksTheFirstResetAndThenEverFewerCases) {
  ReusePolicy policy({}, Reset);
  std::vector<int> checked;
  for (int answer = 1; answer <= 10'000; ++answer) {
    if (policy.count_answers(Reset, 1)) checked.push_back(answer);
  }
  EXPECT_EQ(checked, (std::vector{2, 128, 8192}));
}

}  // namespace
}  // namespace judge::run
