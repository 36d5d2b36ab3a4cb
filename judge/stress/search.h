#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "judge/stress/tester.h"

namespace judge::stress {

struct Search {
  std::optional<Finding> finding;
  std::uint64_t trial = 0;   ///< The number of the finding, from 1.
  Tally tally;               ///< Up to the finding.
  std::int64_t longest = 0;  ///< The greatest length that was tried.
};

/// Runs trials on all cores until one fails, `most` have run, or it is stopped. Of several failures
/// it gives the one with the lowest number, so the cores' speeds do not matter.
Search search(const grade::Court& court, const Panel& panel, const std::vector<Rung>& ladder,
              std::uint64_t seed, std::optional<std::uint64_t> most, const std::stop_token& stop);

}  // namespace judge::stress
