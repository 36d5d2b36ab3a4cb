#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "judge/stress/setup.h"

namespace judge::stress {

/// Tries some small inputs on the oracle. If most are illegal, gives a way to draw that is legal
/// more often: it changes legal inputs a little, and prefers small values.
std::optional<gen::Sampler::Draw> steer_to_legal(const StressSetup& setup, std::uint64_t seed,
                                                 const std::stop_token& stop);

}  // namespace judge::stress
