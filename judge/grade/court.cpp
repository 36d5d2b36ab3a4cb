#include "judge/grade/court.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge::grade {
namespace {

constexpr std::array<std::string_view, 3> profile_names{"default", "leetcode", "debug"};

/// About what ASan and UBSan cost ordinary solutions.
constexpr int sanitizer_slowdown = 5;

compile::Program require(compile::Build build, const fs::path& file, std::string_view role) {
  if (build.program) return std::move(*build.program);
  throw UserError(fmt::format("the {} does not compile:\n{}", role, trim(build.diagnostics)),
                  {file});
}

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
    : problem_(std::move(problem)),
      settings_(std::move(settings)),
      limits_(effective_limits(problem_.limits, settings_)),
      status_(std::move(status)) {}

Allowance Court::allowance() const { return {limits_.time, limits_.memory, limits_.output}; }

Allowance Court::trusted_allowance() const {
  const problem::Limits& own = problem_.limits;
  return {std::max<Duration>(own.time * 3, std::chrono::seconds(5)),
          std::max(own.memory * 2, 512_MiB), own.output};
}

const compile::Toolchain& Court::toolchain() const {
  const std::scoped_lock lock(mutex_);
  if (!toolchain_) toolchain_ = compile::find_toolchain(settings_.compiler, cache_);
  return *toolchain_;
}

compile::Build Court::build(const compile::Source& source, std::optional<compile::Flavour> flavour,
                            const std::stop_token& stop) const {
  const compile::Flavour usual =
      settings_.profile == Profile::Default ? compile::Flavour::Plain : compile::Flavour::Sanitized;
  return compile::build_library(source, compile::adapt_solution(problem_, source.text),
                                flavour.value_or(usual), {toolchain(), cache_, status_, stop});
}

compile::Program Court::build_trusted(const fs::path& file, std::string_view role,
                                      compile::Flavour flavour) const {
  return require(build(compile::read_source(file), flavour), file, role);
}

compile::Program Court::build_helper(const fs::path& file, std::string_view role,
                                     const compile::Adapter& adapter) const {
  return require(compile::build_library(compile::read_source(file), adapter,
                                        compile::Flavour::Plain, {toolchain(), cache_, status_}),
                 file, role);
}

}  // namespace judge::grade
