#include "judge/suite/common_traits.h"

#include <gmock/gmock.h>

namespace judge::suite {
namespace {

using Traits = std::vector<std::string>;

Traits traits_of(gen::Type type, const std::vector<gen::Value>& values,
                 const std::string& promise) {
  const gen::Method method{"f", gen::int32_type, {{"a", type}, {"k", gen::int32_type}}};
  std::vector<gen::Input> inputs;
  inputs.reserve(values.size());
  for (const gen::Value& value : values) inputs.push_back({value, 1});
  return candidate_traits(method, inputs, Traits{promise});
}

TEST(CommonTraits, OneThatExamplesHaveByAccidentNeedsAWordOfAPromise) {
  const gen::Type numbers = list_of(gen::int32_type);
  EXPECT_THAT(traits_of(numbers, {}, "The floors come in Order."),
              testing::Contains("a is sorted"));
  EXPECT_THAT(traits_of(numbers, {}, "The lift works."),
              testing::Not(testing::Contains("a is sorted")));
  EXPECT_THAT(traits_of(numbers, {}, "That floor exists."), testing::Contains("k is in a"));
}

TEST(CommonTraits, ValuesAndTheirCountsComeFromTheInputs) {
  EXPECT_THAT(traits_of(gen::string_type, {"a#", "##a"}, "There is at least one wall."),
              testing::Contains("there is at least one '#' in a"));
  EXPECT_THAT(traits_of(gen::string_type, {"a#", "##a"}, "No sign occurs often."),
              testing::Contains("each element of a appears at most 2 times"));
}

TEST(CommonTraits, StringsOfOneFormGiveAPattern) {
  const auto has_pattern = testing::Contains(testing::HasSubstr("matches"));
  EXPECT_THAT(traits_of(gen::string_type, {"12:ab", "7:Xyz"}, "It is well formed."),
              testing::Contains(R"(a matches [0-9]+\:[A-Za-z]+)"));
  EXPECT_THAT(traits_of(gen::string_type, {"12:ab", "ab:12"}, ""), testing::Not(has_pattern));
  EXPECT_THAT(traits_of(gen::string_type, {"12:ab"}, ""), testing::Not(has_pattern));
  EXPECT_THAT(traits_of(gen::string_type, {"ab", "c"}, ""), testing::Not(has_pattern));
}

}  // namespace
}  // namespace judge::suite
