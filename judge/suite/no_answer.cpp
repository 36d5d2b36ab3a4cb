#include "judge/suite/no_answer.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "generators/answers/promises.h"
#include "judge/base/text.h"

namespace judge::suite {
namespace {

/// With either sign, and less one.
constexpr auto usual_infinities =
    std::to_array<std::int64_t>({INT32_MAX, INT32_MAX / 2, 0x3f3f3f3f, 1'000'000'000, INT64_MAX,
                                 INT64_MAX / 2, 0x3f3f3f3f3f3f3f3f, 1'000'000'000'000'000'000});

bool stands_for_infinity(std::int64_t number) {
  return std::ranges::any_of(usual_infinities, [&](std::int64_t infinity) {
    return number == infinity || number == -infinity || number == -infinity - 1;
  });
}

bool is_blank_answer(const gen::Value& answer) {
  return answer.is_string() ? trim(answer.string()).empty()
                            : answer.is_list() && answer.list().empty();
}

/// The one integer that is the answer, that it spells, or that is each of its elements.
std::optional<std::int64_t> only_integer_of(const gen::Value& answer) {
  if (answer.is_integer()) return answer.integer();
  if (answer.is_string()) return parse_number<std::int64_t>(trim(answer.string()));
  if (!answer.is_list() || answer.list().empty()) return std::nullopt;
  const gen::Value& first = answer.list().front();
  const bool is_constant = std::ranges::count(answer.list(), first) == std::ssize(answer.list());
  return first.is_integer() && is_constant ? std::optional(first.integer()) : std::nullopt;
}

bool has_negative_number(const gen::Value& answer) {
  return std::ranges::any_of(gen::numbers_in(answer),
                             [](const gen::Value& number) { return number.real() < 0; });
}

}  // namespace

bool signals_no_answer(const gen::Input& input, const gen::Value& answer,
                       std::span<const gen::Value> examples) {
  if (is_blank_answer(answer)) return std::ranges::none_of(examples, is_blank_answer);
  const std::optional<std::int64_t> number = only_integer_of(answer);
  if (!number || std::ranges::count(examples, answer) > 0) return false;
  if (*number == -1 ? std::ranges::any_of(examples, has_negative_number)
                    : !stands_for_infinity(*number)) {
    return false;
  }
  // A pair of indexes is no element of the input, though a single number may be.
  if (answer.length() == 2 && answer.is_list() && *number == -1) return true;
  return std::ranges::none_of(input, [&](const gen::Value& argument) {
    return std::ranges::count(gen::numbers_in(argument), gen::Value(*number)) > 0;
  });
}

}  // namespace judge::suite
