#include "judge/stress/endless.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "judge/stress/tuning.h"
#include "judge/suite/suite.h"

namespace judge::stress {

std::uint64_t StepBudget::most_for(std::int64_t amount) {
  const LegalityTuning& tuning = legality_tuning;
  return tuning.endless_steps +
         tuning.steps_an_element * std::min(amount, tuning.most_elements_paid);
}

std::uint64_t StepBudget::usual_for(std::int64_t amount) const {
  const double ratio =
      std::max(1.0, static_cast<double>(amount) / static_cast<double>(small_amount));
  return static_cast<std::uint64_t>(std::min(static_cast<double>(small_steps) * ratio * ratio,
                                             static_cast<double>(most_for(amount))));
}

std::optional<StepBudget> budget_if_endless(const run::Task& task, run::ReusedProgram& counted) {
  const LegalityTuning& tuning = legality_tuning;
  const gen::Domain& domain = *task.problem.domain;
  run::RunLimits limits = task.trusted_limits();
  limits.time = task.problem.limits.time;
  limits.steps = tuning.endless_steps;
  StepBudget budget;
  bool has_uncounted_loop = false;  // A loop with no way out has no counter in it.
  const auto is_endless_on = [&](const gen::Input& input) {
    const run::Execution run = counted.run_fresh(run::encode_input(input), limits);
    if (run.answered() != nullptr) {
      budget.small_steps =
          std::max({budget.small_steps, tuning.least_steps, tuning.step_margin * run.steps});
      budget.small_amount = std::max(budget.small_amount, domain.extent(input).amount);
    }
    has_uncounted_loop = run.failed_with(Verdict::TLE) && run.steps < limits.steps;
    return run.failed_with(Verdict::TLE);
  };
  int endless = 0;
  for (int draw = 0; draw < tuning.endless_draws && endless < tuning.enough_endless; ++draw) {
    gen::Random random(0, draw);
    const auto input = domain.sampler->sample(random, tuning.endless_size);
    if (input && is_endless_on(*input)) ++endless;
    if (has_uncounted_loop) return std::nullopt;
  }
  if (endless == 0) return std::nullopt;
  // An oracle that is cut off on an example is only slow.
  for (const suite::Test& test : suite::stored_suite(task).tests) {
    if (test.is_example() && is_endless_on(run::decode_input(test.input))) return std::nullopt;
  }
  return budget.small_steps > 0 ? std::optional(budget) : std::nullopt;
}

}  // namespace judge::stress
