#pragma once

// On an illegal input an oracle may loop for ever. Waiting for the clock each time would leave no
// time for trials, so such an oracle is cut off by its count of steps.

#include <cstdint>
#include <optional>

#include "judge/run/reused_program.h"

namespace judge::stress {

/// How many steps an answer may take.
struct StepBudget {
  std::uint64_t small_steps = 0;  ///< For an input of up to `small_amount`.
  std::int64_t small_amount = 1;

  /// It grows with the square of the amount, up to `most_for`.
  std::uint64_t usual_for(std::int64_t amount) const;
  static std::uint64_t most_for(std::int64_t amount);
};

/// Nothing unless the counted build of a native program answers some tiny inputs, and runs on and
/// on for others.
std::optional<StepBudget> budget_if_endless(const run::Task& task, run::ReusedProgram& counted);

}  // namespace judge::stress
