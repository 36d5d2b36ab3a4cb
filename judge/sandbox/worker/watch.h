#pragma once

#include <sys/types.h>

#include "judge/sandbox/run.h"
#include "judge/sandbox/worker/gate.h"

namespace judge::sandbox {

/// Waits for a child to end. Kills it if it passes a limit, or if the judge cancels the run or
/// exits. Its process group is always killed. `case_counter` is the file for `cpu_per_case`.
/// `gate` is that of the fork server that made the child, or null.
ProcessResult watch(pid_t child, const ProcessLimits& limits, int case_counter, const Gate* gate);

}  // namespace judge::sandbox
