// Linked into a counted build, whose compiler calls this function in every basic block.

#include "judge/runtime/host.h"

extern "C" [[gnu::visibility("hidden")]] void __sanitizer_cov_trace_pc() {
  using namespace judge::runtime;
  if (++exchange->status.steps == exchange->options.step_budget) abort_run(AbortReason::StepsSpent);
}
