#include "judge/check/compare.h"

#include <limits>

#include <gtest/gtest.h>

#include "judge/run/encoding.h"

namespace judge::check {
namespace {

using gen::Value;

std::optional<std::string> differ(const Value& expected, const Value& actual,
                                  const problem::Comparison& comparison) {
  return difference(run::encode(expected), run::encode(actual), comparison);
}

TEST(Compare, NoToleranceReachesWhatIsNotFinite) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const problem::Comparison loose{.tolerance = 1e300};
  EXPECT_TRUE(differ(infinity, 0.0, loose));
  EXPECT_TRUE(differ(1e300, infinity, loose));
  EXPECT_TRUE(differ(0.0, std::numeric_limits<double>::quiet_NaN(), loose));
  EXPECT_FALSE(differ(0.0, -0.0, {}));
}

TEST(Compare, OnlyANestedOrderFreesTheRows) {
  using List = Value::List;
  using enum problem::Comparison::Order;
  const Value expected = List{List{1, 2}, List{3, 4}};
  const Value actual = List{List{4, 3}, List{1, 2}};
  EXPECT_EQ(differ(expected, actual, {}), "first difference at [0][0]: expected 1, got 4");
  EXPECT_TRUE(differ(expected, actual, {.order = AnyOuter}));
  EXPECT_FALSE(differ(expected, actual, {.order = AnyNested}));
}

TEST(Compare, InAnyOrderTheOddItemIsNamed) {
  using List = Value::List;
  const problem::Comparison any{.order = problem::Comparison::Order::AnyOuter};
  const Value expected = List{300, -7, 20};
  EXPECT_FALSE(differ(expected, List{20, 300, -7}, any));
  EXPECT_EQ(differ(expected, List{300, -7}, any), "any order will do, but 20 is missing");
  EXPECT_EQ(differ(expected, List{20, 20, 300, -7}, any),
            "any order will do, but 20 comes too often");
  EXPECT_EQ(differ(expected, List{20, 300, -7, 301}, any),
            "any order will do, but 301 does not belong");
  EXPECT_FALSE(differ(List{List{"b"}, List{"a", "b"}, List{"a"}},
                      List{List{"a"}, List{"b"}, List{"a", "b"}}, any));
}

TEST(Compare, AnAnswerThatIsCutShortIsMalformedEvenAfterADifference) {
  std::string actual = run::encode(Value::List{2, 3, 1000});
  actual.pop_back();
  EXPECT_THROW(difference(run::encode(Value::List{1, 3, 1000}), actual, {}), runtime::Malformed);
}

}  // namespace
}  // namespace judge::check
