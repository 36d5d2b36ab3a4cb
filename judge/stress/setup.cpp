#include "judge/stress/setup.h"

#include <algorithm>
#include <functional>

#include "judge/base/parallel.h"

namespace judge::stress {
namespace {

bool is_unrestricted(const problem::Problem& problem) {
  gen::Random random(0);
  const gen::Sampler& sampler = *problem.domain->sampler;
  const auto largest = sampler.uniform(random, gen::Size::exactly(sampler.longest));
  return !largest || problem.oracle->can_run(*largest);
}

Duration least_overhead_of(const compile::Program& program) {
  return run::overhead_of(program, run::nearest_isolation(program, run::Isolation::Shared));
}

/// An oracle that starts anew for each trial would cost nearly all the trials. The suite holds the
/// reference to the oracle, so the reference can stand in for it, except against itself.
bool is_the_bottleneck(const compile::Program& oracle, const compile::Program& candidate,
                       const std::optional<compile::Program>& reference) {
  if (!reference || reference->source.text == candidate.source.text) return false;
  const Duration others = std::max({least_overhead_of(candidate), least_overhead_of(*reference),
                                    schedule_tuning.negligible_overhead});
  return least_overhead_of(oracle) > schedule_tuning.bottleneck_factor * others;
}

/// Cuts off the first program to be asked by its steps, if it is endless on some inputs.
void guard_against_endless(StressSetup& setup) {
  const std::optional<compile::Program>& first = setup.oracle ? setup.oracle : setup.reference;
  const std::optional<gen::Sampler>& sampler = setup.domain().sampler;
  if (!suite::may_generate_illegal(setup.task.problem) || !first || !first->is_native() ||
      !sampler || !sampler->takes_size) {
    return;
  }
  const auto counted = setup.reuse(setup.services.builder->build_trusted(
      first->source.file, setup.oracle ? "oracle" : "reference", compile::Flavour::Counted));
  setup.step_budget = budget_if_endless(setup.task, *counted);
  if (!setup.step_budget) return;
  (setup.oracle ? setup.reused_oracle : setup.reused_reference) = counted;
  // A gauge would take the endless runs for slow ones, and leave the solution alone with the
  // inputs.
  if (!setup.reference) setup.gauge.reset();
}

/// Keeps the oracle to the inputs on which the second is quick too.
void add_second_oracle(StressSetup& setup, const fs::path& file) {
  const compile::Builder& builder = *setup.services.builder;
  setup.second_oracle = setup.reuse(builder.build_trusted(file, "oracle"));
  if (!setup.gauge) return;
  const auto gauge = std::make_shared<OracleGauge>(
      setup.task, setup.services, builder.build_trusted(file, "oracle", compile::Flavour::Counted),
      !setup.reference);
  setup.oracle_allowed = std::bind_front(&OracleGauge::is_quick_on, gauge);
}

}  // namespace

Duration StressSetup::overhead() const {
  Duration most = domain().sampler ? domain().sampler->overhead : Duration(0);
  most = std::max(most, reused_candidate->overhead());
  if (const auto& answerer = reused_oracle ? reused_oracle : reused_reference) {
    most = std::max(most, answerer->overhead());
  }
  if (second_oracle) most = std::max(most, second_oracle->overhead());
  return most;
}

TrialPrice StressSetup::trial_price() const {
  const std::optional<compile::Program>& answerer = reference ? reference : oracle;  // If large.
  const bool is_native = candidate.is_native() && (!answerer || answerer->is_native());
  return {overhead(), is_native ? 1 : schedule_tuning.launched_element, !is_native};
}

run::ReusedProgram& StressSetup::candidate_under(run::Isolation wanted) const {
  const bool resets = wanted == run::Isolation::Reset && reset_candidate->isolation() == wanted &&
                      reused_candidate->isolation() == run::Isolation::Shared;
  return resets ? *reset_candidate : *reused_candidate;
}

std::shared_ptr<run::ReusedProgram> StressSetup::reuse(
    const std::optional<compile::Program>& program, run::Isolation wanted) const {
  if (!program) return nullptr;
  return std::make_shared<run::ReusedProgram>(*program, wanted, services);
}

std::shared_ptr<suite::PromiseCheck> StressSetup::check_by(
    const std::optional<compile::Program>& program) const {
  return program ? std::make_shared<suite::PromiseCheck>(task, services, *program) : nullptr;
}

StressSetup set_up(const run::Task& task, const run::Services& services,
                   const compile::Program& candidate, std::span<const fs::path> own_oracles) {
  const problem::Problem& problem = task.problem;
  const bool own_oracle = !own_oracles.empty();
  std::optional<fs::path> oracle;
  if (own_oracle) oracle = own_oracles.front();
  if (!oracle && problem.oracle) oracle = problem.oracle->file;
  std::optional<compile::Program> built_oracle;
  std::optional<compile::Program> reference;
  in_parallel(2, [&](int which) {
    if (which == 0 && oracle) built_oracle = services.builder->build_trusted(*oracle, "oracle");
    if (which == 1 && problem.reference)
      reference = services.builder->build_trusted(*problem.reference, "reference");
  });
  if (built_oracle && !own_oracle && is_the_bottleneck(*built_oracle, candidate, reference)) {
    built_oracle.reset();
  }
  StressSetup setup{.task = task,
                    .services = services,
                    .candidate = candidate,
                    .oracle = std::move(built_oracle),
                    .reference = std::move(reference),
                    .own_oracle = own_oracle};
  if (setup.oracle) {
    setup.oracle_allowed =
        own_oracle ? [](const gen::Input&) { return true; } : problem.oracle->can_run;
  }
  if (setup.oracle && problem.domain->sampler && (own_oracle || is_unrestricted(problem))) {
    setup.gauge = std::make_shared<OracleGauge>(
        task, services,
        services.builder->build_trusted(*oracle, "oracle", compile::Flavour::Counted),
        !problem.reference);
  }
  guard_against_endless(setup);
  if (own_oracles.size() > 1) add_second_oracle(setup, own_oracles[1]);
  return setup;
}

}  // namespace judge::stress
