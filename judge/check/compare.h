#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/problem/problem.h"

namespace judge::check {

/// Nothing if `actual` counts as `expected`. Otherwise where they first differ, which is empty when
/// the two values say it themselves. Both are encoded, and are compared without being decoded
/// whole. Throws runtime::Malformed.
std::optional<std::string> difference(std::string_view expected, std::string_view actual,
                                      const problem::Comparison& comparison);

/// How two encoded lists or strings differ in what all valid answers have in common, if they do.
std::optional<std::string> difference_among_valid(std::string_view expected,
                                                  std::string_view actual,
                                                  problem::Comparison::Same same);

/// Nothing if the printed text counts as the expected one. Otherwise where they first differ, which
/// is empty when each is one word. In any order, the lines may be permuted and, if nested, the
/// words of each line too.
std::optional<std::string> text_difference(
    std::string_view expected, std::string_view actual, const problem::TextRules& rules,
    problem::Comparison::Order order = problem::Comparison::Order::Exact);

}  // namespace judge::check
