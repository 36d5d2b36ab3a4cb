// A fortified longjmp refuses to go to another stack.
#undef _FORTIFY_SOURCE

#include "judge/runtime/checkpoint.h"

#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include <link.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>
#include <ucontext.h>
#include <unistd.h>

namespace judge::runtime {
namespace {

struct ThreadLocalIndex {
  std::size_t module;
  std::size_t offset;
};

}  // namespace

/// The loader's function that finds thread-local data, and allocates it on first use.
extern "C" void* __tls_get_addr(ThreadLocalIndex*);

namespace {

constexpr std::size_t restorer_stack_size = 1 << 16;
/// With what malloc adds, it holds the buffers of the streams and a small case. Much more would
/// take in the large blocks that a fresh process maps apart.
constexpr std::size_t spare_heap = 100 << 10;
/// Clearing a page is about ten times cheaper than faulting it in again. So touched pages are kept
/// until so many times more of them, and a few, are touched than a case has used.
constexpr std::size_t most_touched_per_used = 4;
constexpr std::size_t few_pages = 16;

const std::size_t page_size = static_cast<std::size_t>(::getpagesize());

char* page_below(char* address) {
  return address - reinterpret_cast<std::uintptr_t>(address) % page_size;
}
char* page_above(char* address) { return page_below(address + page_size - 1); }

char* heap_end() { return static_cast<char*>(::sbrk(0)); }

/// Grows the heap, and has malloc give none of it back.
void reserve_heap() {
  ::mallopt(M_TRIM_THRESHOLD, INT_MAX);
  void* volatile spare = std::malloc(spare_heap);
  std::free(spare);
}

long count_page_faults() {
  rusage usage{};
  ::getrusage(RUSAGE_THREAD, &usage);
  return usage.ru_minflt + usage.ru_majflt;
}

bool is_all_zeros(const char* page) {
  return *page == 0 && std::memcmp(page, page + 1, page_size - 1) == 0;
}

template <typename Visit>
void for_each_library(Visit visit) {
  const auto call = [](dl_phdr_info* library, std::size_t /*size*/, void* function) {
    (*static_cast<Visit*>(function))(*library);
    return 0;
  };
  ::dl_iterate_phdr(call, &visit);
}

std::span<const ElfW(Phdr)> segments_of(const dl_phdr_info& library) {
  return {library.dlpi_phdr, library.dlpi_phnum};
}

/// The loader keeps the address of this data where it is not restored. So the data has to exist
/// before the heap is saved.
std::span<char> thread_local_data(const dl_phdr_info& library) {
  for (const ElfW(Phdr) & segment : segments_of(library)) {
    if (segment.p_type != PT_TLS) continue;
    ThreadLocalIndex start{library.dlpi_tls_modid, 0};
    return {static_cast<char*>(__tls_get_addr(&start)), segment.p_memsz};
  }
  return {};
}

}  // namespace

void* map_pages(std::size_t size) {
  void* start = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) ::_exit(1);
  return start;
}

void unmap_pages(void* start, std::size_t size) {
  if (::munmap(start, size) < 0) ::_exit(1);
}

void keep_large_blocks_in_heap() { ::mallopt(M_MMAP_MAX, 0); }

void Checkpoint::take() {
  std::fegetenv(&rounding_);
  if (_setjmp(program_) != 0) return;
  // The program's stack cannot be restored by code that runs on it.
  ucontext_t restorer{};
  ::getcontext(&restorer);
  restorer.uc_stack = {.ss_sp = map_pages(restorer_stack_size), .ss_size = restorer_stack_size};
  // glibc passes a pointer whole on 64-bit machines: see makecontext(3).
  ::makecontext(&restorer, reinterpret_cast<void (*)()>(save_then_restore), 1, this);
  ::setcontext(&restorer);
}

void Checkpoint::rewind() {
  if (__libc_single_threaded == 0) ::_exit(0);
  ::_longjmp(restorer_, 1);
}

void Checkpoint::save_then_restore(Checkpoint* self) {
  self->save();
  if (_setjmp(self->restorer_) != 0) self->restore();
  ::_longjmp(self->program_, 1);
}

void Checkpoint::save() {
  reserve_heap();
  for_each_library([](const dl_phdr_info& library) { thread_local_data(library); });
  heap_end_ = heap_end();
  char* const heap_start = heap_end_ - ::mallinfo2().arena;
  save_anonymous_pages({page_below(heap_start), page_above(heap_end_)});
  save_anonymous_pages(program_stack_);
  for_each_library([&](const dl_phdr_info& library) { save_library(library); });
  // Last, as walking the libraries holds a lock in the loader's data.
  for (const std::span<char> bytes : saved_) {
    copies_.insert(copies_.end(), bytes.begin(), bytes.end());
  }
}

void Checkpoint::save_library(const dl_phdr_info& library) {
  const auto address_of = [&](const ElfW(Phdr) & segment) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<char*>(library.dlpi_addr + segment.p_vaddr);
  };
  char* read_only_end = nullptr;  // The loader protects the start of the data once it is relocated.
  for (const ElfW(Phdr) & segment : segments_of(library)) {
    if (segment.p_type == PT_GNU_RELRO) {
      read_only_end = page_below(address_of(segment) + segment.p_memsz);
    }
  }
  for (const ElfW(Phdr) & segment : segments_of(library)) {
    if (segment.p_type != PT_LOAD || (segment.p_flags & PF_W) == 0) continue;
    char* const start = address_of(segment);
    char* const end = start + segment.p_memsz;
    char* const file_end = page_above(start + segment.p_filesz);
    char* const writable = std::max(start, read_only_end);
    if (writable >= end) continue;
    save_bytes({writable, std::min(end, file_end)});
    if (end > file_end) save_anonymous_pages({file_end, page_above(end)});
  }
  save_bytes(thread_local_data(library));
}

void Checkpoint::save_bytes(std::span<char> bytes) {
  if (!bytes.empty()) saved_.push_back(bytes);
}

void Checkpoint::save_anonymous_pages(std::span<char> pages) {
  ::madvise(pages.data(), pages.size(), MADV_NOHUGEPAGE);
  const std::span<const unsigned char> states = residency(pages);
  for (std::size_t first = 0, end = 0; first < states.size(); first = end) {
    const auto is_resident = [&](std::size_t page) { return (states[page] & 1) != 0; };
    while (end < states.size() && is_resident(end) == is_resident(first)) ++end;
    (is_resident(first) ? saved_ : blank_)
        .push_back(pages.subspan(first * page_size, (end - first) * page_size));
  }
}

std::span<const unsigned char> Checkpoint::residency(std::span<char> pages) {
  residency_.resize(std::max(residency_.size(), pages.size() / page_size));
  if (::mincore(pages.data(), pages.size(), residency_.data()) < 0) ::_exit(1);
  return std::span(residency_).first(pages.size() / page_size);
}

void Checkpoint::restore() {
  if (heap_end() != heap_end_) ::brk(heap_end_);
  std::fesetenv(&rounding_);
  clear_blank_pages();
  const char* copy = copies_.data();
  for (const std::span<char> bytes : saved_) {
    std::memcpy(bytes.data(), copy, bytes.size());
    copy += bytes.size();
  }
}

void Checkpoint::clear_blank_pages() {
  // A blank page cannot be touched without a fault.
  if (const long faults = count_page_faults(); faults != page_faults_) {
    page_faults_ = faults;
    touched_.clear();
    for (const std::span<char> pages : blank_) {
      const std::span<const unsigned char> states = residency(pages);
      for (std::size_t i = 0; i < states.size(); ++i) {
        if ((states[i] & 1) != 0) touched_.push_back(&pages[i * page_size]);
      }
    }
  }
  std::size_t used = 0;
  for (char* page : touched_) {
    if (is_all_zeros(page)) continue;
    std::memset(page, 0, page_size);
    ++used;
  }
  if (touched_.size() <= most_touched_per_used * used + few_pages) return;
  for (const std::span<char> pages : blank_) ::madvise(pages.data(), pages.size(), MADV_DONTNEED);
  touched_.clear();
}

}  // namespace judge::runtime
