#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace judge {

using Duration = std::chrono::microseconds;

constexpr double in_ms(Duration time) { return static_cast<double>(time.count()) / 1e3; }
constexpr double in_seconds(Duration time) { return static_cast<double>(time.count()) / 1e6; }
constexpr Duration scaled(Duration time, double factor) {
  return std::chrono::duration_cast<Duration>(time * factor);
}

/// An amount of memory or data.
struct Bytes {
  std::uint64_t count = 0;

  constexpr std::uint64_t kib() const { return count >> 10; }
  friend constexpr auto operator<=>(Bytes, Bytes) = default;
  friend constexpr Bytes operator+(Bytes a, Bytes b) { return {a.count + b.count}; }
  friend constexpr Bytes operator*(Bytes a, std::uint64_t factor) { return {a.count * factor}; }
};

constexpr Bytes operator""_KiB(unsigned long long n) { return {n << 10}; }
constexpr Bytes operator""_MiB(unsigned long long n) { return {n << 20}; }
constexpr Bytes operator""_GiB(unsigned long long n) { return {n << 30}; }

/// Reads "500ms", "1.5 s" or "2min". Throws a UserError without a place, also when there is no
/// unit.
Duration parse_duration(std::string_view text);
/// Reads "256MiB", "1 GiB" or "64KiB". As on contest sites, MB means MiB. Throws likewise.
Bytes parse_bytes(std::string_view text);

/// For people, to about three digits: "0.42 ms", "1.25 s", "256 MiB".
std::string to_string(Duration time);
std::string to_string(Bytes size);

}  // namespace judge
