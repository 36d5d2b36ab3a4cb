#pragma once

#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>

#include "judge/run/runner.h"

namespace judge::stress {

/// What became of one input of a series: an answer, or the end of its process.
struct InputResult {
  std::size_t index;
  std::size_t process_began;  ///< The index of the first input that this process got.
  std::string* answer;
  const run::Execution* ending;
  run::Isolation isolation;
};

/// Answers the first of some inputs, or fails on one.
using RunSome = std::function<run::Series(std::span<const std::string>)>;

/// Runs the inputs in as few processes as it can, going on after each that ends early, until
/// `visit` returns false. After a stop, returns the first input that was not visited.
std::optional<std::size_t> run_in_series(const RunSome& run_some,
                                         std::span<const std::string> inputs,
                                         const std::stop_token& stop,
                                         const std::function<bool(const InputResult&)>& visit);

}  // namespace judge::stress
