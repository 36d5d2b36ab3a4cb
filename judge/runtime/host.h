#pragma once

#include <span>

#include "judge/runtime/exchange.h"
#include "judge/runtime/wire.h"

namespace judge::runtime {

/// The part of hosting that is the same for every solution. Call it once, before forking.
void prepare_to_host();

/// A solution that is in memory, and has not begun to run.
struct LoadedSolution {
  using Initialiser = void (*)(int count, char** arguments, char** environment);

  const Initialiser* initialisers;  ///< Up to a null pointer.
  void (*answer_case)(Reader&, Writer&);
  std::span<char> records;
  std::span<char> stack;
};

/// Loads a compiled solution into this process. That must be confined already, since a library can
/// have the loader run its code, as for an indirect function.
LoadedSolution load_solution(const char* library);

/// Runs its initialisers, and answers the cases on `inputs_fd` into `exchange_fd`. A fork of the
/// process that loaded it may do this.
[[noreturn]] void host(const LoadedSolution& solution);

#pragma GCC visibility push(default)

/// The exchange of the running solution. It is global for the signal handlers and the step counter.
extern Exchange* exchange;

/// Records why, and ends the process.
[[noreturn]] void abort_run(AbortReason reason, const char* detail = "");

/// A whole program calls this as the last of its code. See entry.cpp.
void after_finalisers();

#pragma GCC visibility pop

}  // namespace judge::runtime
