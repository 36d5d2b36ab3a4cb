#include "judge/grade/time_limit.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/installation.h"
#include "judge/grade/schedule.h"

namespace judge::grade {
namespace {

/// A submission that needs more is broken, and says nothing about the limit.
constexpr Duration longest_trial = std::chrono::seconds(20);

Digest package_key(const problem::Problem& problem, const Settings& settings) {
  std::set<std::string> stamps;
  for (const char* part : {"data", "submissions", "include"}) {
    std::error_code absent;
    for (const auto& entry : fs::recursive_directory_iterator(problem.folder / part, absent)) {
      stamps.insert(stamp(entry));
    }
  }
  Digest key = Digest().add(program_stamp()).add(stamp(problem.folder / "problem.yaml"));
  for (const std::string& one : stamps) key.add(one);
  return key.add(settings.compiler.value_or(""));
}

/// Zero if the solution does not bound the limit, or cannot be run here.
Duration slowest_case(const Court& court, const problem::Solution& solution, const Suite& suite) {
  const auto declared = solution.by_profile.find("default");
  if (declared == solution.by_profile.end()) return {};
  Suite counted;
  std::ranges::copy_if(suite.tests, std::back_inserter(counted.tests), [&](const Test& test) {
    return std::ranges::any_of(declared->second.clauses, [&](const problem::Clause& clause) {
      return clause.bounds_time && clause.covers(test.name);
    });
  });
  if (counted.tests.empty()) return {};
  Duration slowest{};
  try {
    const compile::Build build = court.build(compile::read_source(solution.file));
    if (!build.program) return {};
    for (const CaseResult& result :
         run_suite(court, *build.program, counted, {.all = true, .impatient = true})) {
      if (result.verdict != Verdict::TLE) slowest = std::max(slowest, result.cpu);
    }
  } catch (const compile::Unsupported&) {
    return {};
  }
  return slowest;
}

Duration measure(const problem::Problem& problem, const Settings& settings,
                 const compile::Status& status) {
  const Court court(
      problem, {.compiler = settings.compiler, .time = longest_trial},
      [&](std::string_view text) { status(fmt::format("finding the time limit: {}", text)); });
  std::vector<problem::Case> cases;
  for (const auto& [file, options] : problem.package->options) {
    std::ranges::move(read_cases(problem, file), std::back_inserter(cases));
  }
  const Suite suite = suite_of(court, cases);
  Duration slowest{};
  for (const problem::Solution& solution : problem.solutions) {
    slowest = std::max(slowest, slowest_case(court, solution, suite));
  }
  return slowest;
}

}  // namespace

problem::Problem with_time_limit(problem::Problem problem, const Settings& settings,
                                 const compile::Status& status) {
  if (!problem.package || !problem.package->timing || settings.time) return problem;
  const auto [factor, resolution] = *std::exchange(problem.package->timing, std::nullopt);
  const CacheEntry entry =
      Cache().get("timing", package_key(problem, settings), [&](const fs::path& folder) {
        write_atomically(folder / "slowest",
                         std::to_string(measure(problem, settings, status).count()));
      });
  const Duration slowest(std::stoll(read_file(entry.folder / "slowest", manifest_limit)));
  if (slowest == Duration(0)) {
    problem.caveats.push_back(
        fmt::format("The time limit is a guess of {}: the package states none, and has no "
                    "submission here to derive one from.",
                    to_string(problem.limits.time)));
  } else {
    problem.limits.time = resolution * ((scaled(slowest, factor) - Duration(1)) / resolution + 1);
  }
  return problem;
}

}  // namespace judge::grade
