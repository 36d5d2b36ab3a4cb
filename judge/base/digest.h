#pragma once

#include <string>
#include <string_view>

namespace judge {

/// A 128-bit fingerprint of a sequence of byte strings. It tells contents apart; it is no defence
/// against someone who looks for collisions.
class Digest {
 public:
  Digest& add(std::string_view part);
  /// 32 hexadecimal digits.
  std::string hex() const;

 private:
  unsigned long long low_ = 0;
  unsigned long long high_ = 0;
};

}  // namespace judge
