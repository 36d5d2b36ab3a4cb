#include "judge/base/blob.h"

#include <algorithm>

#include <fcntl.h>
#include <sys/mman.h>

#include "judge/base/error.h"
#include "judge/base/fd.h"
#include "judge/base/units.h"

namespace judge {
namespace {

/// A smaller mapping stays in memory, which saves a system call for each case of a small suite.
constexpr Bytes least_released_mapping = 8_MiB;
/// On a page fault the kernel also maps the pages nearby, within an aligned block of this size.
constexpr Bytes fault_block = 2_MiB;

}  // namespace

Blob::Blob(std::string bytes) {
  auto owner = std::make_shared<const std::string>(std::move(bytes));
  bytes_ = *owner;
  owner_ = std::move(owner);
}

Blob Blob::map(const std::filesystem::path& file) {
  const std::string action = "map " + file.string();
  const Fd fd(checked(::open(file.c_str(), O_RDONLY | O_CLOEXEC), action));
  return map(fd.get(), 0, checked(::lseek(fd.get(), 0, SEEK_END), action));
}

Blob Blob::map(int fd, std::uint64_t offset, std::size_t size) {
  if (size == 0) return {};
  void* start = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, fd, static_cast<off_t>(offset));
  if (start == MAP_FAILED) throw_errno("map a file of cases");
  const std::string_view bytes(static_cast<const char*>(start), size);
  return {std::shared_ptr<void>(start, [size](void* mapped) { ::munmap(mapped, size); }), bytes,
          bytes};
}

void Blob::release() const {
  if (mapping_.size() < least_released_mapping.count) return;
  const auto into_block = [](const char* address) {
    return reinterpret_cast<std::uintptr_t>(address) % fault_block.count;
  };
  const std::size_t start = bytes_.begin() - mapping_.begin();
  const std::size_t first = start - std::min(start, into_block(bytes_.begin()));
  const std::size_t last = start + size() + fault_block.count - into_block(bytes_.end());
  const std::string_view blocks = mapping_.substr(first, last - first);
  ::madvise(const_cast<char*>(blocks.data()), blocks.size(), MADV_DONTNEED);
}

}  // namespace judge
