#include "judge/base/spool.h"

#include <algorithm>
#include <cstdlib>

#include <fcntl.h>

#include "judge/base/error.h"

namespace judge {
namespace {

constexpr Bytes spooled_in_memory = 4_MiB;
constexpr Bytes least_window = 1_MiB;

}  // namespace

Spool::Spool() : room_in_memory_(spooled_in_memory.count) {}

Spool::Spool(const fs::path& file)
    : file_(checked(::open(file.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666),
                    "write " + file.string())) {}

Blob Spool::keep(std::string_view bytes) {
  const std::scoped_lock lock(mutex_);
  if (bytes.size() < room_in_memory_) {
    room_in_memory_ -= bytes.size();
    return std::string(bytes);
  }
  if (!file_) file_ = nameless_file();
  write_all(file_.get(), bytes, "write cases to the cache");
  const std::uint64_t start = std::exchange(size_, size_ + bytes.size());
  if (windows_.empty() || size_ >= windows_.back().offset + windows_.back().bytes.size()) {
    // Each window is as long as the file so far, so there are few.
    const std::uint64_t offset = start - start % ::getpagesize();
    windows_.push_back({offset, Blob::map(file_.get(), offset, size_ + least_window.count)});
  }
  const auto& [offset, window] = windows_.back();
  return window.part(window.view().substr(start - offset, bytes.size()));
}

std::optional<std::uint64_t> Spool::offset_of(const Blob& blob) const {
  const std::scoped_lock lock(mutex_);
  const char* const start = blob.view().data();
  for (const auto& [offset, window] : windows_) {
    const std::string_view bytes = window;
    if (!std::less()(start, bytes.begin()) && std::less()(start, bytes.end())) {
      return offset + (start - bytes.begin());
    }
  }
  return std::nullopt;
}

Fd nameless_file() {
  const fs::path folder = cache_home();
  fs::create_directories(folder);
  // NFS has no O_TMPFILE.
  std::string name = folder / ".spool-XXXXXX";
  Fd file(checked(::mkostemp(name.data(), O_CLOEXEC), "write in " + folder.string()));
  ::unlink(name.c_str());
  return file;
}

}  // namespace judge
