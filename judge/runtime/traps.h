#pragma once

namespace judge::runtime {

/// Makes crashes, uncaught exceptions and failed allocations leave their cause and their call stack
/// in the exchange. `stack_bottom` is the lowest usable address of the solution's stack.
void set_traps(const char* library, const void* stack_bottom);

/// Records the call stack in the exchange a thousand times a second.
void start_sampling();

void flush_prints();

}  // namespace judge::runtime
