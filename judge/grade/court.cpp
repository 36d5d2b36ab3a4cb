#include "judge/grade/court.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/grade/time_limit.h"

namespace judge::grade {
namespace {

constexpr std::array<std::string_view, 3> profile_names{"default", "leetcode", "debug"};

/// About what ASan and UBSan cost ordinary solutions.
constexpr int sanitizer_slowdown = 5;

}  // namespace

std::string_view to_string(Profile profile) { return profile_names.at(static_cast<int>(profile)); }

Profile parse_profile(std::string_view name) {
  const auto* found = std::ranges::find(profile_names, name);
  if (found != profile_names.end()) return static_cast<Profile>(found - profile_names.begin());
  throw UserError(fmt::format("there is no profile '{}'; use default, leetcode or debug", name));
}

problem::Limits effective_limits(problem::Limits limits, const Settings& settings) {
  if (settings.profile != Profile::Default) {
    limits.time *= sanitizer_slowdown;
    if (limits.total_time) *limits.total_time *= sanitizer_slowdown;
    limits.memory = limits.memory * 2 + 64_MiB;
  }
  if (settings.time > limits.time && limits.total_time) {
    limits.total_time = scaled(*limits.total_time, in_ms(*settings.time) / in_ms(limits.time));
  }
  limits.time = settings.time.value_or(limits.time);
  limits.memory = settings.memory.value_or(limits.memory);
  if (settings.total_time) limits.total_time = settings.total_time;
  return limits;
}

Court::Court(problem::Problem problem, Settings settings, compile::Status status)
    : problem_(with_time_limit(std::move(problem), settings, status)),
      settings_(std::move(settings)),
      limits_(effective_limits(problem_.limits, settings_)),
      status_(std::move(status)) {}

Allowance Court::allowance() const { return {limits_.time, limits_.memory, limits_.output}; }

Allowance Court::trusted_allowance() const {
  const problem::Limits& own = problem_.limits;
  return {std::max<Duration>(own.time * 3, std::chrono::seconds(5)),
          std::max(own.memory * 2, 512_MiB), own.output};
}

}  // namespace judge::grade
