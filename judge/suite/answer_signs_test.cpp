// What an oracle's answers show of an input: that it has no answer, or a second one.

#include <cstdint>
#include <vector>

#include <gtest/gtest.h>

#include "judge/suite/no_answer.h"
#include "judge/suite/reorderings.h"

namespace judge::suite {
namespace {

using Items = gen::Value::List;

TEST(NoAnswer, IsMinusOneNothingOrInfinity) {
  const std::vector<gen::Value> examples{3};
  const gen::Input input{gen::Value(Items{1, 2})};
  for (const gen::Value& sign : Items{-1, "", "-1\n", Items{}, Items{-1, -1}, INT32_MAX, INT64_MIN})
    EXPECT_TRUE(signals_no_answer(input, sign, examples)) << gen::to_json(sign);
  for (const gen::Value& answer : Items{0, -2, "a", Items{-1, 2}, false})
    EXPECT_FALSE(signals_no_answer(input, answer, examples)) << gen::to_json(answer);
}

TEST(NoAnswer, IsNotWhatTheExamplesOrTheInputMakeLikely) {
  EXPECT_FALSE(signals_no_answer({1}, "", Items{"ab", ""}));
  EXPECT_FALSE(signals_no_answer({1}, -1, Items{-7}));
  EXPECT_FALSE(signals_no_answer({Items{5, 1'000'000'000}}, 1'000'000'000, Items{5}));
}

std::optional<gen::Value> first_pair_with_sum(const gen::Input& input) {
  const Items& items = input[0].list();
  for (std::size_t i = 0; i < items.size(); ++i) {
    for (std::size_t j = i + 1; j < items.size(); ++j) {
      if (items[i].integer() + items[j].integer() == input[1].integer()) return Items{i, j};
    }
  }
  return Items{};
}

TEST(Reorderings, ShowASecondPairOfIndexes) {
  const std::vector<gen::Input> examples{{Items{1, 8, 4, 20}, 12}, {Items{5, 5}, 10}};
  const std::vector<Reordering> found = find_reorderings(examples, first_pair_with_sum);
  const auto is_ambiguous = [&](const gen::Input& input) {
    return has_second_answer(input, *first_pair_with_sum(input), {}, found, first_pair_with_sum);
  };
  EXPECT_TRUE(is_ambiguous({Items{1, 2, 3, 4}, 5}));
  EXPECT_TRUE(is_ambiguous({Items{3, 3, 3}, 6}));
  EXPECT_FALSE(is_ambiguous({Items{1, 2, 3, 9}, 5}));
}

TEST(Reorderings, AreNotFoundWhereTheOrderMatters) {
  const Solve first_less_last = [](const gen::Input& input) {
    return gen::Value(input[0].list().front().integer() - input[0].list().back().integer());
  };
  EXPECT_TRUE(
      find_reorderings(std::vector<gen::Input>{{gen::Value(Items{90, 2, 30})}}, first_less_last)
          .empty());
}

TEST(Reorderings, ReversingCountsOnlyIfItGivesTheRivalAnswer) {
  const Solve first_item = [](const gen::Input& input) { return input[0].list().front(); };
  const std::vector<gen::Input> examples{{gen::Value(Items{70, 10, 20, 30, 70})}};
  const std::vector<Reordering> found = find_reorderings(examples, first_item);
  EXPECT_TRUE(has_second_answer({gen::Value(Items{1, 2, 3})}, 1, 3, found, first_item));
  EXPECT_FALSE(has_second_answer({gen::Value(Items{1, 2, 3})}, 1, 2, found, first_item));
}

}  // namespace
}  // namespace judge::suite
