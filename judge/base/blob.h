#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace judge {

/// Immutable bytes that copies share. They may lie in a mapped file, and then take memory only from
/// when they are read until they are released.
class Blob {
 public:
  Blob() = default;
  Blob(std::string bytes);  // Implicit, as it is a string in all but ownership.

  /// The file must not change while any part of it is in use.
  static Blob map(const std::filesystem::path& file);
  /// `offset` is a multiple of the page size. What lies past the file's end must not be read yet.
  static Blob map(int fd, std::uint64_t offset, std::size_t size);
  /// `bytes` lie within this one.
  Blob part(std::string_view bytes) const { return {owner_, bytes, mapping_}; }

  std::string_view view() const { return bytes_; }
  operator std::string_view() const { return bytes_; }
  std::size_t size() const { return bytes_.size(); }

  /// Gives back the memory that reading a mapped file took. The bytes stay readable, also for a
  /// thread that is reading them now. It does nothing for a small file.
  void release() const;

  friend bool operator==(const Blob& a, const std::convertible_to<std::string_view> auto& b) {
    return a.bytes_ == std::string_view(b);
  }
  friend bool operator==(const Blob& a, const Blob& b) { return a.bytes_ == b.bytes_; }

 private:
  Blob(std::shared_ptr<const void> owner, std::string_view bytes, std::string_view mapping)
      : owner_(std::move(owner)), bytes_(bytes), mapping_(mapping) {}

  std::shared_ptr<const void> owner_;
  std::string_view bytes_;
  std::string_view mapping_;  ///< Empty for bytes on the heap.
};

}  // namespace judge
