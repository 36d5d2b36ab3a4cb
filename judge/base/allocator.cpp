#include "judge/base/allocator.h"

#include <malloc.h>

#include "judge/base/units.h"

namespace judge {

void return_large_blocks() {
  // The values of the usual largest input, 2×10^5 numbers, take just less, and so are reused.
  constexpr Bytes large_block = 8_MiB;
  constexpr Bytes kept_free = 16_MiB;
  ::mallopt(M_MMAP_THRESHOLD, static_cast<int>(large_block.count));
  ::mallopt(M_TRIM_THRESHOLD, static_cast<int>(kept_free.count));
}

void return_free_memory() { ::malloc_trim(0); }

}  // namespace judge
