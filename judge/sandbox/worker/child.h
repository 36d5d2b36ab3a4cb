#pragma once

#include <vector>

#include <sys/types.h>

#include "judge/base/fd.h"
#include "judge/sandbox/cores.h"
#include "judge/sandbox/worker/protocol.h"

namespace judge::sandbox {

struct ChildRequest {
  protocol::RunMessage start;
  std::vector<Fd> descriptors;  ///< They become the child's 0, 1, 2 and so on.
  const char* folder = nullptr;
  std::vector<char*> command;  ///< Ends with a null pointer.
};

/// What a new process needs in order to confine itself.
struct Confinement {
  Layers layers;
  const protocol::Filter& filter;
  /// Shared memory. A failure to start is written here, at some time before the process ends.
  protocol::ResultMessage& finish;
};

bool install(protocol::Filter& filter);

/// Confines this new process, as the leader of a new process group, or else ends it.
void confine(const ChildRequest& request, const Confinement& confinement);

/// Starts the request in a new, confined process.
pid_t start_child(const ChildRequest& request, const Confinement& confinement, const Cores& cores);

}  // namespace judge::sandbox
