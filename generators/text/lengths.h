#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>

namespace judge::gen {

/// A set of lengths. The least and those below 64 are exact. Of the others it may hold too many.
struct LengthSet {
  static constexpr int exact_below = 64;
  static constexpr std::int64_t endless = std::int64_t{1} << 40;

  std::int64_t least = endless;
  std::int64_t most = 0;
  std::int64_t period = 0;       ///< It divides every difference between two lengths.
  std::uint64_t short_ones = 0;  ///< A bit for each length.

  /// Of a length below 64.
  static LengthSet only(int length) { return {length, length, 0, std::uint64_t{1} << length}; }

  bool empty() const { return least == endless; }
  bool contains(std::int64_t length) const {
    if (length < least || length > most) return false;
    if (length < exact_below) return (short_ones >> length & 1) != 0;
    return period == 0 || (length - least) % period == 0;
  }

  friend bool operator==(const LengthSet&, const LengthSet&) = default;
  friend LengthSet operator|(const LengthSet& a, const LengthSet& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return {std::min(a.least, b.least), std::max(a.most, b.most),
            std::gcd(std::gcd(a.period, b.period), a.least - b.least), a.short_ones | b.short_ones};
  }
  /// Every sum of a length of each.
  friend LengthSet operator+(const LengthSet& a, const LengthSet& b) {
    if (a.least + b.least >= endless) return {};
    LengthSet sum{a.least + b.least, std::min(a.most + b.most, endless),
                  std::gcd(a.period, b.period)};
    for (std::uint64_t rest = b.short_ones; rest != 0; rest &= rest - 1) {
      sum.short_ones |= a.short_ones << std::countr_zero(rest);
    }
    return sum;
  }
};

}  // namespace judge::gen
