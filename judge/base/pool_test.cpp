#include "judge/base/pool.h"

#include <stdexcept>

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Pool, MakesAnObjectOnlyWhenNoneIsIdle) {
  int made = 0;
  Pool<int> pool([&] { return std::make_unique<int>(++made); });
  const auto number = [](int object) { return object; };
  EXPECT_EQ(pool.use(number), 1);
  EXPECT_EQ(pool.use([&](int outer) { return outer * 10 + pool.use(number); }), 12);
  EXPECT_EQ(made, 2);
}

TEST(Pool, DropsAnObjectWhoseWorkThrew) {
  int made = 0;
  Pool<int> pool([&] { return std::make_unique<int>(++made); });
  EXPECT_THROW(pool.use([](int) -> int { throw std::runtime_error("broken"); }),
               std::runtime_error);
  EXPECT_EQ(pool.use([](int object) { return object; }), 2);
}

}  // namespace
}  // namespace judge
