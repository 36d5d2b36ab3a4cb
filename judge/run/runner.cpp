#include "judge/run/runner.h"

#include <algorithm>

#include "judge/run/translated.h"

namespace judge::run {

Series Runner::run_series(std::span<const std::string> inputs, const RunLimits& limits, bool timed,
                          const std::stop_token& stop) {
  Series series;
  for (const std::string& input : inputs) {
    Execution execution = run(input, limits, stop);
    series.memory = std::max(series.memory, execution.memory);
    if (execution.answered() == nullptr) {
      series.early_end = std::move(execution);
      break;
    }
    series.answers.push_back(std::move(execution.answered()->answer));
    series.times.push_back(timed ? execution.cpu : Duration(0));
  }
  return series;
}

std::unique_ptr<Runner> make_sandboxed_runner(const compile::Program& program) {
  if (program.interactor) return make_interactive_runner(program);
  if (program.translation) return make_translating_runner(program);
  return program.has_main ? make_text_runner(program) : make_function_runner(program);
}

Duration overhead_of(const compile::Program& program, Isolation isolation) {
  constexpr Duration native_call{1};
  constexpr Duration driver_call{30};
  constexpr Duration native_reset{10};
  constexpr int resets_a_launch = 200;
  constexpr Duration native_process{600};
  const bool is_native = program.is_native();
  if (isolation == Isolation::Shared) return is_native ? native_call : driver_call;
  if (isolation == Isolation::Reset) {
    return is_native ? native_reset : program.launch->start_up / resets_a_launch;
  }
  const Duration own = is_native ? native_process : program.launch->start_up;
  return program.interactor ? own * 2 + overhead_of(program.interactor->program, isolation) : own;
}

}  // namespace judge::run
