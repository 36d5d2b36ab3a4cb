#pragma once

#include <cstdint>
#include <stop_token>

#include "judge/stress/search.h"

namespace judge::stress {

/// While a promise is unenforced, an input that is one change away from a stored case is likelier
/// to keep it than a drawn one. So some of those are tried first. They count only if one fails.
SearchResult try_near_examples(const StressSetup& setup, std::uint64_t seed,
                               const std::stop_token& stop);

}  // namespace judge::stress
