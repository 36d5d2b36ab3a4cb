#pragma once

#include "judge/base/fd.h"
#include "judge/sandbox/sandbox.h"

namespace judge::sandbox {

/// A Landlock ruleset that grants the policy's files and the system's, or no descriptor where the
/// kernel has no Landlock.
Fd make_ruleset(const Policy& policy);

}  // namespace judge::sandbox
