#include "judge/hunt/threshold.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "judge/hunt/fit.h"

namespace judge::hunt {
namespace {

constexpr double precision = 1.1;
/// Below this share of the limit, a measurement is mostly noise.
constexpr double faint = 0.004;

/// As far as one can go from a run that was too quick to aim by.
double blind_step(double scale) { return scale * (scale < 100 ? 1.5 : 2.5); }

/// The scale at which the last two passes suggest that the load reaches `share`.
double aim(const std::vector<Sample>& passes, double share) {
  const Sample& last = passes.back();
  if (passes.size() < 2 || last.cost < faint) return blind_step(last.size);
  const Sample& before = passes[passes.size() - 2];
  const double slope = std::log(last.cost / before.cost) / std::log(last.size / before.size);
  return last.size * std::pow(share / last.cost, 1 / std::max(slope, 0.5));
}

}  // namespace

Bracket find_threshold(std::int64_t failing,
                       const std::function<std::optional<Load>(std::int64_t)>& run) {
  Bracket bracket{.fails = failing};
  std::vector<Sample> passes;
  int failures = 0;
  for (;;) {
    const std::int64_t low = bracket.passes.value_or(0);
    const auto high = static_cast<double>(bracket.fails);
    if (bracket.fails - low <= 1 || high <= precision * static_cast<double>(low)) return bracket;

    double next = 1;
    if (!passes.empty()) {
      const double floor = passes.back().size;
      // First a cheap run to steady the aim, then one just past the limit.
      const bool is_cheap = passes.back().cost < 0.05;
      next = std::clamp(aim(passes, is_cheap ? 0.12 : 1.05), floor * 1.05,
                        is_cheap ? blind_step(floor) : floor * 4);
      if (next * precision > high) next = std::max(high / precision, std::sqrt(floor * high));
      if (failures > 1 || (failures == 1 && is_cheap)) next = std::sqrt(floor * high);
    }
    const auto scale = std::clamp(static_cast<std::int64_t>(std::min(std::ceil(next), 9e18)),
                                  low + 1, bracket.fails - 1);
    const std::optional<Load> load = run(scale);
    if (!load) {
      const bool can_tell = passes.size() > 1 && passes.back().cost > 10 * faint;
      if (can_tell && aim(passes, 1) < high) bracket.estimate = std::llround(aim(passes, 1));
      return bracket;
    }
    if (load->fails) {
      bracket.fails = scale;
      ++failures;
    } else {
      bracket.passes = scale;
      passes.push_back({static_cast<double>(scale), std::max(load->share, faint / 10)});
    }
  }
}

}  // namespace judge::hunt
