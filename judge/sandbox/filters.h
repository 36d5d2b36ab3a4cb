#pragma once

#include "judge/sandbox/worker/protocol.h"

namespace judge::sandbox {

/// The calls that change files. Each level includes those before it. Landlock says on which files.
enum class Writing {
  None,
  Streams,        ///< Opening for writing, as of /dev/null and /dev/stdout.
  Files,          ///< Making, removing and renaming.
  FilesAndModes,  ///< chmod and utime, which Landlock does not govern.
};

/// Allows what programs and the supervisor need. Every other system call fails with EPERM.
const protocol::Filter& shared_filter(Writing writing);

enum class Child {
  Single,      ///< It may start threads, and signal itself.
  Spawning,    ///< It may start processes too.
  ForkServer,  ///< Its Gate decides on threads, processes and signals.
};

/// Takes away from a child what only the supervisor needs.
const protocol::Filter& child_filter(Child child);

/// Makes chmod and utime succeed and change nothing.
protocol::Filter mode_ignoring_filter();

}  // namespace judge::sandbox
