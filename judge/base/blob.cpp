#include "judge/base/blob.h"

#include <fcntl.h>
#include <sys/mman.h>

#include "judge/base/error.h"
#include "judge/base/fd.h"

namespace judge {

Blob::Blob(std::string bytes) {
  auto owner = std::make_shared<const std::string>(std::move(bytes));
  bytes_ = *owner;
  owner_ = std::move(owner);
}

Blob Blob::map(const std::filesystem::path& file) {
  const std::string action = "map " + file.string();
  const Fd fd(checked(::open(file.c_str(), O_RDONLY | O_CLOEXEC), action));
  const auto size = static_cast<std::size_t>(checked(::lseek(fd.get(), 0, SEEK_END), action));
  if (size == 0) return {};
  void* start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, fd.get(), 0);
  if (start == MAP_FAILED) throw_errno(action);
  return {std::shared_ptr<void>(start, [size](void* mapped) { ::munmap(mapped, size); }),
          {static_cast<const char*>(start), size}};
}

}  // namespace judge
