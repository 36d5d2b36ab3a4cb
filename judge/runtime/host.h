#pragma once

#include "judge/runtime/exchange.h"

namespace judge::runtime {

/// The part of hosting that is the same for every solution. Call it once, before forking.
void prepare_to_host();

/// Loads a compiled solution into this process, which must be confined already, and answers the
/// cases on `inputs_fd` into `exchange_fd`.
[[noreturn]] void host(const char* library);

#pragma GCC visibility push(default)

/// The exchange of the running solution. It is global for the signal handlers and the step counter.
extern Exchange* exchange;

/// Records why, and ends the process.
[[noreturn]] void abort_run(AbortReason reason, const char* detail = "");

/// A whole program calls these as the first and the last of its code. See entry.cpp.
void before_initialisers();
void after_finalisers();

#pragma GCC visibility pop

}  // namespace judge::runtime
