#include "judge/stress/timetable.h"

#include <gtest/gtest.h>

namespace judge::stress {
namespace {

TEST(Timetable, MostTrialsAreTinyAndFullSizeGetsItsShareOfTheWork) {
  const gen::Signature signature{
      .methods = {{"f", {gen::Base::Int32}, {{"a", {gen::Base::Int32, 1}}}}}};
  const auto domain =
      gen::describe(signature, std::vector<std::string>{"1 <= a.length <= 10^5", "0 <= a[i] <= 9"});
  const std::vector<Rung> ladder = make_ladder(*domain, std::nullopt, Duration(1));
  ASSERT_EQ(ladder.back().size.length, 100'000);

  Timetable timetable(ladder);
  std::uint64_t trials = 0;
  double tiny_trials = 0;
  double work = 0;
  double full_work = 0;
  for (int i = 0; i < 2000; ++i) {
    const Batch batch = timetable.next();
    ASSERT_EQ(batch.first, trials);
    const Rung& rung = ladder[batch.rung];
    const auto count = static_cast<double>(batch.count);
    trials += batch.count;
    work += count * rung.cost;
    if (rung.size.length <= 6) tiny_trials += count;
    if (&rung == &ladder.back()) full_work += count * rung.cost;
    EXPECT_TRUE(i > 1 || batch.count == 1);
    EXPECT_TRUE(i > 20 || rung.size.length <= 6);
  }
  EXPECT_GT(tiny_trials / static_cast<double>(trials), 0.7);
  EXPECT_NEAR(full_work / work, 0.2, 0.03);
}

}  // namespace
}  // namespace judge::stress
