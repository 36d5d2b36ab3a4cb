#pragma once

// Running a program whose calls differ from the problem's cases. See problem/translation.h.

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "judge/run/runner.h"

namespace judge::run {

/// The case that a driver gets for an input. Both are encoded.
std::string translate_input(const problem::Translation& translation, std::string_view input);

/// Has the inputs run as calls, and gives their answers up to the first result that cannot be one.
Series run_translated(const problem::Translation& translation, std::span<const std::string> inputs,
                      const std::function<Series(std::span<const std::string>)>& run_calls);

/// A runner of functions that does so. The program has a translation.
std::unique_ptr<Runner> make_translating_runner(const compile::Program& program);

}  // namespace judge::run
