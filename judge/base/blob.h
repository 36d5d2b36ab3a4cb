#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace judge {

/// Immutable bytes that copies share. They may lie in a mapped file, which costs no memory to read.
class Blob {
 public:
  Blob() = default;
  Blob(std::string bytes);  // Implicit, as it is a string in all but ownership.

  /// The file must not change while any part of it is in use.
  static Blob map(const std::filesystem::path& file);
  /// `bytes` lie within this one.
  Blob part(std::string_view bytes) const { return {owner_, bytes}; }

  std::string_view view() const { return bytes_; }
  operator std::string_view() const { return bytes_; }

 private:
  Blob(std::shared_ptr<const void> owner, std::string_view bytes)
      : owner_(std::move(owner)), bytes_(bytes) {}

  std::shared_ptr<const void> owner_;
  std::string_view bytes_;
};

}  // namespace judge
