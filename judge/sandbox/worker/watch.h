#pragma once

#include <sys/types.h>

#include "judge/sandbox/run.h"

namespace judge::sandbox {

/// Waits for a child to end, and kills it if it passes a limit or the judge speaks or leaves. Its
/// process group is killed in any case. `laps` is the file that `Limits::lap` refers to.
Result watch(pid_t child, const Limits& limits, int laps);

}  // namespace judge::sandbox
