#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "judge/base/blob.h"
#include "judge/base/files.h"

namespace judge {

/// Keeps byte strings in a file, so that many large ones do not add up in memory. The blobs that it
/// gives outlive it. Threads may share it.
class Spool {
 public:
  /// The first few MiB stay in memory. The rest go to a `nameless_file`.
  Spool();
  /// Everything goes to this new file.
  explicit Spool(const fs::path& file);

  Blob keep(std::string_view bytes);
  /// Where a blob starts in the file. Nothing unless it is there.
  std::optional<std::uint64_t> offset_of(const Blob& blob) const;

 private:
  /// A mapped stretch of the file. It reaches past the end, so that later bytes can share it.
  struct Window {
    std::uint64_t offset;
    Blob bytes;
  };

  mutable std::mutex mutex_;
  std::uint64_t room_in_memory_ = 0;
  Fd file_;
  std::uint64_t size_ = 0;
  std::vector<Window> windows_;
};

/// A file that ends with its last descriptor or mapping. It is in the cache's folder, since the
/// folder for temporary files is often held in memory.
Fd nameless_file();

}  // namespace judge
