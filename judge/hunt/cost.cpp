#include "judge/hunt/cost.h"

#include <algorithm>

namespace judge::hunt {
namespace {

/// A step takes about 2 ns. This leaves room for divisions and cache misses.
constexpr double slow_steps_per_ms = 1e6 / 8;
/// By how much the time of starting a process varies.
constexpr Duration jitter = std::chrono::milliseconds(1);

double time_as_steps(const Cost& cost, const Cost& overhead) {
  const Duration doubt = cost.steps > 0 ? jitter : Duration(0);
  return in_ms(cost.cpu - overhead.cpu - doubt) * slow_steps_per_ms;
}

}  // namespace

bool has_hidden_work(const Cost& cost, const Cost& overhead) {
  return cost.steps == 0 || time_as_steps(cost, overhead) > static_cast<double>(cost.steps);
}

double score(const Cost& cost, const Cost& overhead, Goal goal) {
  if (goal == Goal::Memory) {
    return std::max(
        1.0, static_cast<double>(cost.memory.count) - static_cast<double>(overhead.memory.count));
  }
  return std::max({1.0, static_cast<double>(cost.steps), time_as_steps(cost, overhead)});
}

}  // namespace judge::hunt
