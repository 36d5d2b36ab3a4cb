#pragma once

// Encoded values, short enough for an error message.

#include <string>
#include <string_view>

#include "judge/problem/problem.h"

namespace judge::run {

/// For the end of a message, after "for". One of several lines starts on a line of its own.
std::string quote_input(const problem::Problem& problem, std::string_view input);
std::string quote_answer(const problem::Problem& problem, std::string_view answer);

}  // namespace judge::run
