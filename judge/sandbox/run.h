#pragma once

// What goes into a run and what comes out, as plain data.

#include "judge/base/units.h"

namespace judge::sandbox {

/// The kernel's protections. Resource limits are always there.
struct Layers {
  bool seccomp = false;
  bool landlock = false;
  bool namespaces = false;

  bool complete() const { return seccomp && landlock && namespaces; }
};

/// Where the process is stopped. It may pass a figure by a few milliseconds' worth first.
struct Limits {
  Duration cpu{};
  /// Wall time spent neither running nor waiting for a core, so a busy machine does not use it up.
  Duration idle{};
  /// If not zero: the CPU time allowed between two changes of the first 8 bytes of descriptor 3.
  Duration lap{};
  Bytes memory;  ///< Resident.
  Bytes stack;
  Bytes address_space;  ///< 0 for no limit. Allocations past it fail.
  Bytes file_size;      ///< A write past it raises SIGXFSZ.
};

enum class Ending { Exited, Signalled, OutOfCpu, Idle, OutOfMemory, TooManyThreads, Cancelled };

struct Result {
  Ending ending = Ending::Exited;
  int code = 0;  ///< The exit status or the signal.
  Duration cpu{};
  Duration wall{};
  Bytes memory;      ///< Peak resident.
  Bytes stack_seen;  ///< The main thread's stack, when last looked at.

  bool succeeded() const { return ending == Ending::Exited && code == 0; }
  bool was_stopped() const { return ending != Ending::Exited && ending != Ending::Signalled; }
};

}  // namespace judge::sandbox
