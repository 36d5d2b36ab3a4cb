#include "judge/stress/panel.h"

#include <algorithm>

#include "judge/base/parallel.h"
#include "judge/grade/domain_layer.h"
#include "judge/grade/encoding.h"

namespace judge::stress {
namespace {

/// A step takes about a nanosecond.
constexpr std::uint64_t steps_a_microsecond = 1000;

/// Whether the oracle answers a few inputs of this length within `budget` each. Gives their extent.
/// A large input that is hardly larger than `known` is taken on trust.
std::optional<std::int64_t> quick_extent(const grade::Court& court, grade::Runner& runner,
                                         std::int64_t length, std::int64_t known, Duration overhead,
                                         const std::function<Duration(std::int64_t)>& budget) {
  const gen::Domain& domain = *court.problem().domain;
  std::int64_t largest = 0;
  for (int attempt = 0; attempt < draws_at(length); ++attempt) {
    gen::Random random(length, attempt);
    const auto input = domain.sample(random, gen::Size::exactly(length));
    if (!input) continue;
    const std::int64_t extent = domain.extent(*input).amount;
    if (extent > 10'000 && extent < known + known / 4) continue;
    grade::Allowance allowance = court.trusted_allowance();
    allowance.steps = steps_a_microsecond * budget(extent).count();
    allowance.time = std::chrono::milliseconds(300) + 4 * (budget(extent) + overhead);
    const grade::Execution run = runner.run(grade::encode_input(*input), allowance);
    if (run.verdict == Verdict::TLE || run.verdict == Verdict::MLE) return std::nullopt;
    // Without steps, only the time tells, and that has to be well clear of the noise.
    if (run.steps == 0 &&
        run.cpu > std::chrono::milliseconds(20) + budget(extent) + 10 * overhead) {
      return std::nullopt;
    }
    largest = std::max(largest, extent);
  }
  return largest;
}

/// The largest extent up to which the oracle keeps pace. Where nothing else could answer, it may
/// take longer.
std::int64_t measure_reach(const grade::Court& court, const fs::path& oracle, bool is_alone) {
  court.report_status("measuring the oracle");
  const compile::Program counted = court.build_trusted(oracle, "oracle", compile::Flavour::Counted);
  const auto runner = grade::make_runner(counted);
  const auto budget = [&](std::int64_t extent) {
    return Duration(is_alone ? 2000 : 500) + Duration(std::min<std::int64_t>(extent, 200'000));
  };
  std::int64_t reach = 0;
  for (const std::int64_t length : lengths_up_to(court.problem().domain->longest())) {
    const auto extent =
        quick_extent(court, *runner, length, reach, grade::overhead_of(counted), budget);
    // Even a very slow oracle has to answer the smallest inputs.
    if (!extent && length > 2) return reach == 0 ? 16 : reach;
    reach = std::max(reach, extent.value_or(0));
  }
  return INT64_MAX;
}

bool is_unrestricted(const problem::Problem& problem) {
  gen::Random random(0);
  const auto largest =
      problem.domain->uniform(random, gen::Size::exactly(problem.domain->longest()));
  return !largest || problem.oracle->can_run(*largest);
}

/// An interpreter that starts anew for each trial would cost nearly all the trials. The suite holds
/// the reference to the oracle, so the reference can stand in for it, except against itself.
bool holds_the_others_up(const compile::Program& oracle, const Panel& panel) {
  if (!panel.reference || panel.reference->source.text == panel.candidate.source.text) return false;
  const Duration others = std::max(
      {grade::overhead_of(panel.candidate), grade::overhead_of(*panel.reference), Duration(100)});
  return grade::overhead_of(oracle) > 10 * others;
}

Duration trial_overhead(const gen::Domain& domain, const Panel& panel) {
  // Such a domain runs a program for each input that it makes or checks.
  Duration most(dynamic_cast<const grade::DomainLayer*>(&domain) != nullptr ? 1000 : 0);
  most = std::max(most, grade::overhead_of(panel.candidate));
  if (const auto& answerer = panel.oracle ? panel.oracle : panel.reference) {
    most = std::max(most, grade::overhead_of(*answerer));
  }
  return most;
}

}  // namespace

Panel assemble(const grade::Court& court, const compile::Program& candidate,
               const std::optional<fs::path>& own_oracle) {
  const problem::Problem& problem = court.problem();
  Panel panel{.candidate = candidate, .own_oracle = own_oracle.has_value()};
  std::optional<fs::path> oracle = own_oracle;
  if (!oracle && problem.oracle) oracle = problem.oracle->file;
  in_parallel(2, [&](int which) {
    if (which == 0 && oracle) panel.oracle = court.build_trusted(*oracle, "oracle");
    if (which == 1 && problem.reference)
      panel.reference = court.build_trusted(*problem.reference, "reference");
  });
  if (oracle && !own_oracle && holds_the_others_up(*panel.oracle, panel)) panel.oracle.reset();
  panel.overhead = trial_overhead(*problem.domain, panel);
  if (!panel.oracle) return panel;

  panel.oracle_can_run =
      own_oracle ? [](const gen::Input&) { return true; } : problem.oracle->can_run;
  if (!problem.domain->obstacle() && (own_oracle || is_unrestricted(problem))) {
    const std::int64_t reach = measure_reach(court, *oracle, !problem.reference);
    panel.oracle_can_run = [reach, domain = problem.domain,
                            allowed = panel.oracle_can_run](const gen::Input& input) {
      return allowed(input) && (reach == INT64_MAX || domain->extent(input).amount <= reach);
    };
  }
  return panel;
}

}  // namespace judge::stress
