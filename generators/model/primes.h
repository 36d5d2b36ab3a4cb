#pragma once

#include <cstdint>

namespace judge::gen {

bool is_prime(std::uint64_t number);

}  // namespace judge::gen
