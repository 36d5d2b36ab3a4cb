#include "generators/draw/snap.h"

#include <algorithm>
#include <bit>

#include "generators/model/primes.h"

namespace judge::gen {
namespace {

/// The products of these, from the first on, are the superior highly composite numbers.
std::uint64_t composite_below(std::uint64_t number) {
  std::uint64_t base = 1;
  for (const std::uint64_t factor :
       {2, 3, 2, 5, 2, 3, 7, 2, 11, 13, 2, 3, 5, 17, 19, 2, 23, 7, 29, 3, 31, 2, 37}) {
    if (base > number / factor) break;
    base *= factor;
  }
  return number / base * base;
}

}  // namespace

std::int64_t snapped(std::int64_t number, Snap snap) {
  if (number < 2) return number;
  auto value = static_cast<std::uint64_t>(number);
  switch (snap) {
    case Snap::None:
      break;
    case Snap::Prime:
      while (!is_prime(value)) --value;
      break;
    case Snap::Composite:
      value = composite_below(value);
      break;
    case Snap::PowerOfTwo:
      value = std::bit_floor(value);
      break;
    case Snap::AllOnes:
      value = std::bit_floor(value + 1) - 1;
      break;
    case Snap::Aligned:
      value &= ~std::uint64_t{0} << (std::bit_width(value) / 2);
  }
  return static_cast<std::int64_t>(value);
}

}  // namespace judge::gen
