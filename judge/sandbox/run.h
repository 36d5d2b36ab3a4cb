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

/// A process is killed when it passes one of these, which may be noticed a few milliseconds late.
struct ProcessLimits {
  Duration cpu{};
  /// Wall time spent neither running nor waiting for a core, so a busy machine does not use it up.
  Duration idle{};
  /// If not zero, for a process that runs many cases and counts them in the first 8 bytes of its
  /// descriptor 3: the CPU time allowed between two changes of that count. Each change also starts
  /// the idle time anew.
  Duration cpu_per_case{};
  Bytes memory;  ///< Resident or swapped out.
  Bytes stack;
  Bytes address_space;  ///< 0 for no limit. Allocations past it fail.
  Bytes file_size;      ///< A write past it raises SIGXFSZ.
  /// Added to `cpu` for each GiB of peak memory beyond `base_memory`.
  Duration cpu_per_gib{};
  Bytes base_memory;

  bool operator==(const ProcessLimits&) const = default;

  Duration cpu_at(Bytes peak) const {
    if (peak <= base_memory) return cpu;
    return cpu + cpu_per_gib * (peak.count - base_memory.count) / (1_GiB).count;
  }
};

enum class Ending { Exited, Signalled, OutOfCpu, Idle, OutOfMemory, TooManyThreads, Cancelled };

struct ProcessResult {
  Ending ending = Ending::Exited;
  int code = 0;  ///< The exit status or the signal.
  Duration cpu{};
  Duration wall{};
  Bytes memory;  ///< At its peak.

  bool succeeded() const { return ending == Ending::Exited && code == 0; }
  bool killed_by(int signal) const { return ending == Ending::Signalled && code == signal; }
  bool was_stopped() const { return ending != Ending::Exited && ending != Ending::Signalled; }
};

}  // namespace judge::sandbox
