#pragma once

#include <string_view>

#include "judge/run/services.h"

namespace judge::suite {

/// The task, with only those inputs generated that keep the promises about the answer, as far as
/// the reference or else the oracle can tell. Each input then costs a run. In the standard suite,
/// the largest legal inputs that are found take the place of the illegal ones.
run::Task keeping_promises(run::Task task, const run::Services& services);

/// The promises about the answer that an encoded input is known to keep.
Words promises_kept_by(const run::Task& task, const run::Services& services,
                       std::string_view input);

}  // namespace judge::suite
