#include "judge/stress/tester.h"

#include <algorithm>

#include "judge/run/encoding.h"
#include "judge/suite/answers.h"

namespace judge::stress {
namespace {

/// What became of one input of a series: an answer, or the end of its process.
struct InputResult {
  std::size_t index;
  std::size_t process_began;  ///< The index of the first input that this process got.
  std::string* answer;
  const run::Execution* ending;
};

/// Runs the inputs in as few processes as it can, going on after each that ends early, until
/// `visit` returns false. After a stop, returns the first input that was not visited.
std::optional<std::size_t> run_in_series(run::Runner& runner, std::span<const std::string> inputs,
                                         const run::RunLimits& limits, const std::stop_token& stop,
                                         const std::function<bool(const InputResult&)>& visit) {
  std::size_t stride = inputs.size();
  for (std::size_t at = 0; at < inputs.size();) {
    if (stop.stop_requested()) return at;
    const std::size_t count = std::min(stride, inputs.size() - at);
    run::Series series = runner.run_series(inputs.subspan(at, count), limits, false, stop);
    const bool failed = series.early_end && !series.early_end->cancelled();
    if (failed && series.answers.size() == count) {
      // The process as a whole passed a limit, so no case is at fault.
      stride = (count + 1) / 2;
      if (count > 1) continue;
      series.answers.clear();
    }
    const std::size_t began = at;
    for (std::string& answer : series.answers) {
      if (!visit({at++, began, &answer, nullptr})) return std::nullopt;
    }
    if (failed && !visit({at++, began, nullptr, &*series.early_end})) return std::nullopt;
    stride = 2 * (at - began) + schedule_tuning.spare_cases;
  }
  return std::nullopt;
}

}  // namespace

void Trials::add(const StressSetup& setup, const gen::Input& input, bool is_full_size) {
  inputs.push_back(run::encode_input(input));
  marks.push_back({setup.oracle_can_run(input), is_full_size});
}

TrialCounts& TrialCounts::operator+=(const TrialCounts& other) {
  run += other.run;
  full_size += other.full_size;
  coverage += other.coverage;
  skipped += other.skipped;
  timeouts += other.timeouts;
  state_survives = state_survives || other.state_survives;
  return *this;
}

void Tester::ask(bool oracle, const Trials& trials, ExpectedAnswers& expected,
                 const std::stop_token& stop) {
  std::vector<std::size_t> chosen;
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (oracle ? trials.marks[i].for_oracle : !expected.answers[i] && !expected.skipped[i])
      chosen.push_back(i);
  }
  if (chosen.empty()) return;
  std::vector<std::string> some;
  if (chosen.size() < trials.size()) {
    for (const std::size_t i : chosen) some.push_back(trials.inputs[i]);
  }

  const compile::Program& program = oracle ? *setup_.oracle : *setup_.reference;
  std::unique_ptr<run::Runner>& runner = oracle ? oracle_ : reference_;
  if (!runner) runner = setup_.services.make_runner(program);
  const bool may_be_illegal = !setup_.task.problem.unenforced.empty();
  run::RunLimits limits = setup_.task.trusted_limits();
  if (oracle || may_be_illegal) limits.time = setup_.task.problem.limits.time;

  const auto visit = [&](const InputResult& result) {
    const std::size_t i = chosen[result.index];
    if (result.answer != nullptr) {
      expected.answers[i] = std::move(*result.answer);
      return true;
    }
    const bool was_alone =
        result.index == result.process_began || result.ending->failed_with(Verdict::TLE);
    const run::Execution run =
        was_alone ? *result.ending : runner->run(trials.inputs[i], limits, stop);
    if (run.answered() != nullptr) expected.answers[i] = run.answered()->answer;
    if (run.failed() == nullptr) return true;
    // Too much for the oracle: the rest go to the reference.
    if (oracle && run::is_over_limit(run.failed()->verdict)) return false;
    if (!may_be_illegal)
      suite::throw_trusted_failure(setup_.task, setup_.services, program,
                                   oracle ? "oracle" : "reference", trials.inputs[i], run);
    expected.skipped[i] = true;
    return true;
  };
  run_in_series(*runner, some.empty() ? trials.inputs : some, limits, stop, visit);
}

Tester::ExpectedAnswers Tester::expected_answers(const Trials& trials,
                                                 const std::stop_token& stop) {
  ExpectedAnswers expected{std::vector<std::optional<std::string>>(trials.size()),
                           std::vector<bool>(trials.size())};
  if (setup_.oracle) ask(true, trials, expected, stop);
  if (setup_.reference) ask(false, trials, expected, stop);
  return expected;
}

std::optional<Finding> Tester::confirm(const Trials& trials, std::size_t index, suite::Test test,
                                       const run::RunLimits& limits, const std::stop_token& stop) {
  // The oracle shared a process too, and a brute force may keep state like any other solution.
  if (trials.size() > 1) test.expected = expected_answers(trials.only(index), stop).answers.front();
  std::optional<grade::Outcome> outcome = case_judge_.judge_case(test, limits, stop);
  if (!outcome || stop.stop_requested()) return std::nullopt;
  return Finding{std::move(test), std::move(*outcome)};
}

BatchResult Tester::first_failure(const Trials& trials, const run::RunLimits& limits,
                                  const FailureFilter& wanted, const std::stop_token& stop) {
  const ExpectedAnswers expected = expected_answers(trials, stop);
  const auto test_at = [&](std::size_t i) {
    return suite::Test{.input = trials.inputs[i], .expected = expected.answers[i]};
  };
  BatchResult tried;
  TrialCounts& counts = tried.counts;
  const suite::Test any_trial;
  const auto count = [&](std::size_t i, check::Assessment::Kind comparison,
                         std::optional<std::string_view> answer) {
    ++counts.run;
    counts.full_size += trials.marks[i].is_full_size ? 1 : 0;
    // Only a difference needs the case itself, and copying each would slow the search.
    counts.coverage.add(comparison == check::Assessment::Differs ? test_at(i) : any_trial,
                        comparison, answer);
  };

  // Whether to go on, after a trial that seemed to fail with `seen`.
  const auto look_closer = [&](const InputResult& result, Verdict seen) {
    const std::size_t i = result.index;
    std::optional<Finding> finding = confirm(trials, i, test_at(i), limits, stop);
    if (!finding) {
      tried.under_way = i;
      return false;
    }
    grade::Outcome& outcome = finding->outcome;
    if (outcome.answer) {
      count(i, outcome.comparison, outcome.answer);
    } else {
      ++counts.run;
    }
    if (outcome.verdict == Verdict::AC && !run::is_over_limit(seen) &&
        finding->test.expected == expected.answers[i]) {
      counts.state_survives = true;
      if (!setup_.task.shares_a_process()) return true;
      for (std::size_t j = result.process_began; j <= i; ++j)
        finding->history.push_back(test_at(j));
      outcome = case_judge_.judge_together(finding->history, limits).back();
    }
    if (outcome.verdict == Verdict::AC || !wanted(outcome)) return true;
    tried.finding = std::move(finding);
    tried.index = i;
    return false;
  };

  const auto visit = [&](const InputResult& result) {
    const std::size_t i = result.index;
    if (expected.skipped[i]) {
      ++counts.skipped;
    } else if (result.answer != nullptr) {
      const auto kind =
          case_judge_.checker().assess(trials.inputs[i], expected.answers[i], *result.answer).kind;
      if (kind == check::Assessment::Wrong) return look_closer(result, Verdict::WA);
      count(i, kind, *result.answer);
    } else {
      const grade::Outcome seen = grade::failed_outcome(*result.ending);
      counts.timeouts += seen.verdict == Verdict::TLE ? 1 : 0;
      if (seen.verdict != Verdict::TLE || wanted(seen)) return look_closer(result, seen.verdict);
      ++counts.run;
    }
    return true;
  };
  const auto next = run_in_series(case_judge_.runner(), trials.inputs, limits, stop, visit);
  if (next) tried.under_way = next;
  return tried;
}

}  // namespace judge::stress
