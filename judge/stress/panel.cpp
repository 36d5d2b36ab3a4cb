#include "judge/stress/panel.h"

#include <algorithm>

#include "judge/base/parallel.h"
#include "judge/grade/domain_layer.h"
#include "judge/grade/encoding.h"

namespace judge::stress {
namespace {

/// A step takes about a nanosecond.
constexpr std::uint64_t steps_a_microsecond = 1000;

/// The values that a brute force can loop over.
constexpr std::int64_t small_spread = 30;

/// The inputs on which an oracle keeps pace.
struct Reach {
  std::int64_t amount = INT64_MAX;
  std::int64_t magnitude = INT64_MAX;
};

/// Measures an oracle, in steps where it can. Where nothing else could answer, it may take longer.
class Gauge {
 public:
  Gauge(const grade::Court& court, const fs::path& oracle, bool is_alone)
      : court_(court),
        domain_(*court.problem().domain),
        counted_(court.build_trusted(oracle, "oracle", compile::Flavour::Counted)),
        runner_(grade::make_runner(counted_)),
        fixed_budget_(is_alone ? 2000 : 500) {}

  Reach measure() {
    const std::int64_t spread = is_slowed_by_values() ? small_spread : 0;
    Reach reach{.amount = 0, .magnitude = spread > 0 ? spread : INT64_MAX};
    for (const std::int64_t length : lengths_up_to(domain_.longest())) {
      Reach further = reach;
      bool is_quick = true;
      for (int draw = 0; is_quick && draw < draws_at(length); ++draw) {
        gen::Random random(length, draw);
        const auto input = domain_.sample(random, {length, true, spread});
        if (!input) continue;
        const gen::Extent extent = domain_.extent(*input);
        // A large input that is hardly larger than the last tells nothing new.
        if (extent.amount > 10'000 && extent.amount < reach.amount + reach.amount / 4) continue;
        is_quick = keeps_pace(*input);
        further.amount = std::max(further.amount, extent.amount);
        further.magnitude = std::max(further.magnitude, extent.magnitude);
      }
      // Even a very slow oracle has to answer the smallest inputs.
      if (!is_quick && length > 2) return {reach.amount == 0 ? 16 : reach.amount, reach.magnitude};
      if (is_quick) reach = further;
    }
    return {.magnitude = reach.magnitude};
  }

 private:
  bool keeps_pace(const gen::Input& input) {
    const Duration budget =
        fixed_budget_ + Duration(std::min<std::int64_t>(domain_.extent(input).amount, 200'000));
    const Duration overhead = grade::overhead_of(counted_);
    grade::Allowance allowance = court_.trusted_allowance();
    allowance.steps = steps_a_microsecond * budget.count();
    allowance.time = std::chrono::milliseconds(300) + 4 * (budget + overhead);
    const grade::Execution run = runner_->run(grade::encode_input(input), allowance);
    if (run.verdict == Verdict::TLE || run.verdict == Verdict::MLE) return false;
    // Without steps, only the time tells, and that has to be well clear of the noise.
    return run.steps > 0 || run.cpu <= std::chrono::milliseconds(20) + budget + 10 * overhead;
  }

  /// Whether a short input is slow with large values, and quick with small ones.
  bool is_slowed_by_values() {
    const auto is_quick = [&](const std::optional<gen::Input>& input) {
      return !input || domain_.extent(*input).is_scalar || keeps_pace(*input);
    };
    gen::Random random(0);
    for (int draw = 0; draw < 3; ++draw) {
      if (!is_quick(domain_.uniform(random, gen::Size::exactly(3))))
        return is_quick(domain_.sample(random, {3, true, small_spread}));
    }
    return false;
  }

  const grade::Court& court_;
  const gen::Domain& domain_;
  compile::Program counted_;
  std::unique_ptr<grade::Runner> runner_;
  Duration fixed_budget_;
};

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
    court.report_status("measuring the oracle");
    const Reach reach = Gauge(court, *oracle, !problem.reference).measure();
    if (reach.magnitude < INT64_MAX) panel.oracle_spread = small_spread;
    if (reach.amount == INT64_MAX && reach.magnitude == INT64_MAX) return panel;
    panel.oracle_can_run = [reach, domain = problem.domain,
                            allowed = panel.oracle_can_run](const gen::Input& input) {
      const gen::Extent extent = domain->extent(input);
      return extent.amount <= reach.amount && extent.magnitude <= reach.magnitude && allowed(input);
    };
  }
  return panel;
}

}  // namespace judge::stress
