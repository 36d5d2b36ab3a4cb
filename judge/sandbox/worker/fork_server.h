#pragma once

// A third of a small case goes into confining its process and loading the solution. A fork server
// does both once, runs no initialiser, and forks for each case. Each fork is a child of the
// supervisor, and is watched like any other.
//
// The server is not trusted, since loading can run a solution's code. It is confined as a child is,
// and waits at its Gate except while it forks.

#include <optional>

#include "judge/sandbox/worker/child.h"
#include "judge/sandbox/worker/gate.h"

namespace judge::sandbox {

/// For a supervisor that is process 1 of its namespace, and has the shared filter.
class ForkServer {
 public:
  ForkServer(const Confinement& confinement, const Cores& cores)
      : confinement_(confinement), cores_(cores) {}

  /// Starts a forkable request, and a new server first unless it repeats the last. Nothing for any
  /// other request, or if the server fails: then that has been stopped, and the case has not begun.
  std::optional<pid_t> start_case(const ChildRequest& request);

  /// Null unless the server is running.
  const Gate* gate() const { return gate_ ? &*gate_ : nullptr; }

 private:
  bool start(const ChildRequest& request);
  std::optional<pid_t> fork_case(const Gate& gate, int core);
  void stop();

  Confinement confinement_;
  const Cores& cores_;
  bool is_hopeless_ = false;  ///< One has failed before its first case.

  // Of the running server.
  std::optional<Gate> gate_;
  pid_t process_ = 0;
  clockid_t clock_{};
  int core_ = 0;
  HeldCall next_fork_{};
};

}  // namespace judge::sandbox
