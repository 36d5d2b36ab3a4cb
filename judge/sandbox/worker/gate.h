#pragma once

// A fork server has to fork, and its forks must not, but a filter cannot tell them apart. So their
// calls for processes, threads, signals and timers wait for the supervisor to decide, by
// seccomp_unotify(2).
//
// That page warns of two ways around such a decision, and neither is open here. It rests only on
// arguments in registers, which no other thread can change. And no further filter can be installed.

#include <chrono>
#include <optional>

#include <linux/seccomp.h>
#include <sys/types.h>

#include "judge/base/fd.h"

namespace judge::sandbox {

/// A system call that waits for the supervisor.
using HeldCall = seccomp_notif;

/// Holds those calls of this process and its forks from now on. Returns the descriptor for a Gate,
/// or none if the kernel refuses.
Fd hold_calls();

/// The supervisor's side.
class Gate {
 public:
  Gate(Fd listener, pid_t server) : listener_(std::move(listener)), server_(server) {}

  /// Readable while a call waits to be taken.
  int fd() const { return listener_.get(); }
  bool has_call(std::chrono::milliseconds patience = {}) const;
  /// That call, unless a signal has withdrawn it.
  std::optional<HeldCall> take() const;
  void allow(const HeldCall& call) const;
  /// The call fails with EPERM.
  void refuse(const HeldCall& call) const;

  /// Takes a call of a running case, and decides as the filter of any other child does: it may
  /// start threads and timers, and signal itself.
  void decide_for_case() const;

 private:
  bool may_case_make(const HeldCall& call) const;

  Fd listener_;
  pid_t server_;
};

}  // namespace judge::sandbox
