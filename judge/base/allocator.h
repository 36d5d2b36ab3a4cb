#pragma once

namespace judge {

/// Makes the allocator return large blocks to the system as they are freed. By default it learns to
/// keep up to 64 MiB for each thread. Call it before any thread starts.
void return_large_blocks();

/// Returns the memory of freed small blocks too, such as the rows of a large input.
void return_free_memory();

}  // namespace judge
