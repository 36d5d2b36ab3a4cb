#pragma once

// The judge's thread, the supervisor and the child take turns, so they are fastest on one core.
// Waking another and flushing its TLB costs a third of a small case. A failure to pin is ignored.

#include <sched.h>

namespace judge::sandbox {

/// The cores that the calling thread could use when this was made.
class Cores {
 public:
  Cores() { ::sched_getaffinity(0, sizeof all_, &all_); }

  void use_all() const { ::sched_setaffinity(0, sizeof all_, &all_); }

  /// For the calling thread, or another.
  static void use_only(int core, pid_t thread = 0) {
    cpu_set_t one{};
    CPU_SET(core, &one);
    ::sched_setaffinity(thread, sizeof one, &one);
  }

 private:
  cpu_set_t all_{};
};

/// Keeps the calling thread where it is, until the end of its scope.
class StayOnCore {
 public:
  StayOnCore() { Cores::use_only(::sched_getcpu()); }
  StayOnCore(const StayOnCore&) = delete;
  StayOnCore& operator=(const StayOnCore&) = delete;
  ~StayOnCore() { cores_.use_all(); }

 private:
  Cores cores_;
};

}  // namespace judge::sandbox
