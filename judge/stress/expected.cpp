// The part of a Tester that asks the oracles and the reference.

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "judge/stress/series.h"
#include "judge/stress/tester.h"
#include "judge/suite/answers.h"

namespace judge::stress {

bool Tester::has_step_budget(const run::ReusedProgram& answerer) const {
  return setup_.step_budget &&
         &answerer == (setup_.oracle ? setup_.reused_oracle : setup_.reused_reference).get();
}

suite::PromiseCheck& Tester::check_of(const run::ReusedProgram* answerer) const {
  const bool is_oracle =
      !setup_.reference || (setup_.oracle && answerer == setup_.reused_oracle.get());
  return *(is_oracle ? setup_.oracle_check : setup_.reference_check);
}

run::RunLimits Tester::limits_for(const run::ReusedProgram& answerer, const Trials& trials) const {
  const problem::Problem& problem = setup_.task.problem;
  const bool is_reference = &answerer == setup_.reused_reference.get();
  const bool may_be_illegal = suite::may_generate_illegal(problem);
  const bool is_alone = trials.isolation == run::Isolation::Process;
  run::RunLimits limits = setup_.task.trusted_limits();
  if (!is_reference || may_be_illegal) limits.time = problem.limits.time;
  if (has_step_budget(answerer)) {
    const std::int64_t amount = std::ranges::max(trials.marks, {}, &Trials::Marks::amount).amount;
    limits.steps = is_alone ? StepBudget::most_for(amount) : setup_.step_budget->usual_for(amount);
  } else if (may_be_illegal && !is_alone &&
             (is_reference ? reference_has_timed_out_ : oracle_has_timed_out_)) {
    limits.time = legality_tuning.brief_time(limits.time);
  }
  return limits;
}

bool Tester::is_believed(const run::ReusedProgram& answerer, const run::Execution& ending,
                         bool is_first_of_process) const {
  if (!ending.failed_with(Verdict::TLE)) {
    return suite::may_generate_illegal(setup_.task.problem) &&
           trusted_crashes_ >= legality_tuning.confirmed_crashes;
  }
  if (has_step_budget(answerer)) return is_first_of_process;  // The steps of a process add up.
  // Once a program is known to be slow on some inputs, it is not waited for twice.
  return &answerer == setup_.reused_reference.get() ? reference_has_timed_out_
                                                    : oracle_has_timed_out_;
}

void Tester::ask(run::ReusedProgram& answerer, const Trials& trials,
                 std::vector<Expected>& expected, const std::stop_token& stop) {
  const bool is_oracle = &answerer != setup_.reused_reference.get();
  std::vector<std::size_t> chosen;
  for (std::size_t i = 0; i < trials.size(); ++i) {
    const bool is_open = !expected[i].answer && expected[i].left_out == LeftOut::No;
    if (is_open && (!is_oracle || trials.marks[i].for_oracle)) chosen.push_back(i);
  }
  if (chosen.empty()) return;
  std::vector<std::string> some;
  if (chosen.size() < trials.size()) {
    for (const std::size_t i : chosen) some.push_back(trials.inputs[i]);
  }
  const bool may_be_illegal = suite::may_generate_illegal(setup_.task.problem);
  run::RunLimits limits = limits_for(answerer, trials);

  const auto visit = [&](const InputResult& result) {
    const std::size_t i = chosen[result.index];
    if (result.answer != nullptr) {
      expected[i] = {std::move(*result.answer), LeftOut::No, &answerer, result.isolation};
      return true;
    }
    const bool is_final =
        result.isolation == run::Isolation::Process ||
        is_believed(answerer, *result.ending, result.index == result.process_began);
    const run::Execution run =
        is_final ? *result.ending : answerer.run_fresh(trials.inputs[i], limits, stop);
    if (run.answered() != nullptr) {
      expected[i] = {.answer = run.answered()->answer, .answerer = &answerer};
      if (limits.steps == 0 || !result.ending->failed_with(Verdict::TLE))
        answerer.report_false_alarm(result.isolation, result.ending->failure().verdict);
    }
    if (run.failed() == nullptr) return true;
    const bool is_over_limit = run::is_over_limit(run.failed()->verdict);
    trusted_crashes_ += is_over_limit ? 0 : 1;
    if (run.failed_with(Verdict::TLE) && limits.steps == 0) {
      (is_oracle ? oracle_has_timed_out_ : reference_has_timed_out_) = true;
      limits = limits_for(answerer, trials);
    }
    // Too much for the oracle: the rest go to the reference.
    const bool has_fallback = setup_.reference && limits.steps == 0;
    if (is_oracle && is_over_limit && (!may_be_illegal || has_fallback)) return false;
    if (!may_be_illegal && !(is_oracle && setup_.second_oracle))
      suite::throw_trusted_failure(setup_.task, setup_.services, answerer.program(),
                                   is_oracle ? "oracle" : "reference", trials.inputs[i], run);
    // At full size, a program that passes a limit may only be slow.
    const bool breaks_promise = check_of(&answerer).broken_by(*run.failed()) != nullptr &&
                                !(is_over_limit && trials.marks[i].is_full_size);
    expected[i].left_out = breaks_promise ? LeftOut::BreaksPromise : LeftOut::TrustedFails;
    return true;
  };
  const auto run_some = [&](std::span<const std::string> inputs) {
    return trials.isolation == run::Isolation::Process
               ? answerer.run_first_fresh(inputs, limits, stop)
               : answerer.run_some(inputs, limits, stop);
  };
  run_in_series(run_some, some.empty() ? trials.inputs : some, stop, visit);
}

void Tester::ask_second_oracle(const Trials& trials, std::vector<Expected>& expected,
                               const std::stop_token& stop) {
  std::vector<Expected> second(trials.size());
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (!expected[i].answer) second[i].left_out = LeftOut::TrustedFails;  // So it is not asked.
  }
  ask(*setup_.second_oracle, trials, second, stop);
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (!expected[i].answer) continue;
    if (!second[i].answer) {
      expected[i] = {.left_out = second[i].left_out};
    } else if (case_judge_.checker()
                   .assess(trials.inputs[i], expected[i].answer, *second[i].answer)
                   .kind == check::Assessment::Wrong) {
      expected[i] = {.left_out = LeftOut::OraclesDiffer, .answerer = expected[i].answerer};
    }
  }
}

std::vector<Tester::Expected> Tester::expected_answers(const Trials& trials,
                                                       const std::stop_token& stop) {
  std::vector<Expected> expected(trials.size());
  if (setup_.oracle) ask(*setup_.reused_oracle, trials, expected, stop);
  if (setup_.second_oracle) ask_second_oracle(trials, expected, stop);
  if (setup_.reference) ask(*setup_.reused_reference, trials, expected, stop);
  if (setup_.domain().answer_promises.empty()) return expected;
  for (std::size_t i = 0; i < trials.size(); ++i) {
    Expected& one = expected[i];
    if (one.answer && check_of(one.answerer).broken_by(trials.inputs[i], *one.answer) != nullptr)
      one = {.left_out = LeftOut::BreaksPromise, .answerer = one.answerer};
  }
  return expected;
}

}  // namespace judge::stress
