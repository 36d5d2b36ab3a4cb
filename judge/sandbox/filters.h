#pragma once

#include "judge/sandbox/worker/protocol.h"

namespace judge::sandbox {

/// Allows what programs and the warden need. Every other system call fails with EPERM.
const protocol::Filter& shared_filter(bool may_write);

/// Takes away from a child what only the warden needs.
const protocol::Filter& own_filter(bool may_spawn);

}  // namespace judge::sandbox
