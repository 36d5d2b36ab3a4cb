#include "judge/import/valid_answers.h"

#include <gmock/gmock.h>

namespace judge::import {
namespace {

/// The keys for a function of the string `s`, whose one example turns "aab" into `answer`.
std::string keys_for(const std::string& prose, gen::Type result, const gen::Value& answer) {
  Binding binding{.signature = {.methods = {{"f", result, {{"s", gen::string_type}}}}}};
  binding.examples.push_back({.input = {"aab"}, .expected = answer});
  return shared_answer_keys(with_any_valid({}, {.prose = prose}, binding));
}

TEST(ValidAnswers, TheProseSaysHowThereIsNone) {
  const gen::Type numbers = list_of(gen::int32_type);
  const gen::Value one = gen::Value::List{1};
  EXPECT_EQ(keys_for("If there is no such pair, return [-1, -1].", numbers, one),
            "no_answer: [-1,-1]\n");
  EXPECT_EQ(keys_for("Return any cut, or [] if it cannot be done.", numbers, one),
            "no_answer: []\n");
  EXPECT_EQ(keys_for("If none exists, return -1.", gen::int32_type, 1), "no_answer: -1\n");
  EXPECT_EQ(keys_for("If none exists, return an empty string.", gen::string_type, "b"),
            "no_answer: \"\"\n");
  EXPECT_EQ(keys_for("You may return an empty list of moves.", numbers, one), "");
}

TEST(ValidAnswers, TheExamplesConfirmARearrangement) {
  EXPECT_EQ(keys_for("Rearrange s.", gen::string_type, "aba"), "same: items\n");
  EXPECT_EQ(keys_for("Rearrange s, and drop a letter.", gen::string_type, "ba"), "");
}

TEST(ValidAnswers, OnlyAnOptimalLengthIsShared) {
  EXPECT_EQ(keys_for("Return the longest run.", gen::string_type, "aa"), "same: length\n");
  EXPECT_EQ(keys_for("Return the shortest path by weight.", gen::string_type, "aa"), "");
}

}  // namespace
}  // namespace judge::import
