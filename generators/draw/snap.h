#pragma once

#include <cstdint>

namespace judge::gen {

/// Kinds of number that are rare, and the worst case of much arithmetic.
enum class Snap {
  None,
  Prime,
  Composite,  ///< With a great many divisors.
  PowerOfTwo,
  AllOnes,  ///< One below a power of two.
  Aligned   ///< The lower half of its bits are zero, so it collides in a table of 2^k buckets.
};
inline constexpr int snap_count = static_cast<int>(Snap::Aligned) + 1;

/// The nearest number of that kind that is no larger. Numbers below 2 stay as they are.
std::int64_t snapped(std::int64_t number, Snap snap);

}  // namespace judge::gen
