#include "generators/model/primes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace judge::gen {
namespace {

constexpr auto small_primes =
    std::to_array<std::uint64_t>({2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37});

std::uint64_t product_modulo(std::uint64_t a, std::uint64_t b, std::uint64_t modulus) {
  return static_cast<std::uint64_t>(static_cast<__uint128_t>(a) * b % modulus);
}

bool is_witness(std::uint64_t base, std::uint64_t number) {
  const int twos = std::countr_zero(number - 1);
  std::uint64_t power = 1;
  for (std::uint64_t rest = (number - 1) >> twos; rest > 0; rest >>= 1) {
    if (rest % 2 == 1) power = product_modulo(power, base, number);
    base = product_modulo(base, base, number);
  }
  if (power == 1) return false;
  for (int i = 0; i < twos; ++i, power = product_modulo(power, power, number)) {
    if (power == number - 1) return false;
  }
  return true;
}

}  // namespace

// Miller-Rabin. Four bases decide every number below 3,215,031,751, and twelve all of 64 bits.
bool is_prime(std::uint64_t number) {
  if (number < 2) return false;
  for (const std::uint64_t prime : small_primes) {
    if (number % prime == 0) return number == prime;
  }
  const auto bases = std::span(small_primes).first(number < 3'215'031'751 ? 4 : 12);
  return std::ranges::none_of(bases, [&](std::uint64_t base) { return is_witness(base, number); });
}

}  // namespace judge::gen
