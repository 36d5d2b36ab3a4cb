#pragma once

// Takes a process back to an earlier moment, in a few microseconds. It restores the data of every
// loaded library, the heap and the program's stack. So the globals of the program and the state of
// libc and libstdc++ go back together: streams and their buffers, exit handlers, the seed of rand,
// and the allocator with what has leaked in the heap. What the kernel holds is not restored.

#include <cfenv>
#include <csetjmp>
#include <cstddef>
#include <span>
#include <vector>

struct dl_phdr_info;

namespace judge::runtime {

/// Memory that a Checkpoint does not restore. Both exit on a failure.
void* map_pages(std::size_t size);
void unmap_pages(void* start, std::size_t size);

template <typename T>
struct PageAllocator {
  using value_type = T;

  static T* allocate(std::size_t count) { return static_cast<T*>(map_pages(count * sizeof(T))); }
  static void deallocate(T* start, std::size_t count) {
    unmap_pages(static_cast<void*>(start), count * sizeof(T));
  }
  friend bool operator==(PageAllocator, PageAllocator) = default;
};

/// malloc maps a block of 128 KiB or more apart from the heap. A rewind neither restores such a
/// block nor frees it. After this call there are none, but a use after free no longer crashes.
void keep_large_blocks_in_heap();

/// It must itself lie outside the restored memory, as on the stack that the process began with.
class Checkpoint {
 public:
  /// `take` and `rewind` are called on `program_stack`.
  explicit Checkpoint(std::span<char> program_stack) : program_stack_(program_stack) {}

  /// Returns once, and again after each `rewind`.
  void take();
  /// Exits with status 0 instead if the program has ever started a thread.
  [[noreturn]] void rewind();

 private:
  template <typename T>
  using Vector = std::vector<T, PageAllocator<T>>;

  [[noreturn]] static void save_then_restore(Checkpoint* self);
  void save();
  void save_library(const dl_phdr_info& library);
  void save_bytes(std::span<char> bytes);
  void save_anonymous_pages(std::span<char> pages);
  void restore();
  void clear_blank_pages();
  /// For each page, a byte whose lowest bit says whether the page is in memory.
  std::span<const unsigned char> residency(std::span<char> pages);

  std::span<char> program_stack_;
  char* heap_end_ = nullptr;

  Vector<std::span<char>> saved_;
  Vector<char> copies_;            ///< The contents of `saved_`, one after another.
  Vector<std::span<char>> blank_;  ///< Runs of pages that were untouched, and so all zeros.
  Vector<char*> touched_;          ///< The blank pages that are in memory now.
  long page_faults_ = 0;           ///< When `touched_` was last brought up to date.
  Vector<unsigned char> residency_;

  // Unlike swapcontext, these switch stacks without a system call.
  std::jmp_buf program_;
  std::jmp_buf restorer_;
  std::fenv_t rounding_;
};

}  // namespace judge::runtime
