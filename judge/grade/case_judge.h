#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "judge/check/checker.h"
#include "judge/suite/suite.h"

namespace judge::grade {

/// A run that was not cancelled, with its answer assessed, so that the verdict is final.
struct Outcome : run::Observations {
  Verdict verdict = Verdict::AC;
  std::string message;
  std::optional<Blob> answer;  ///< Encoded. Nothing if the run failed.
  /// What the comparison said. If it could not tell, AC is only about crashes and limits.
  check::Assessment::Kind comparison = check::Assessment::NoAnswer;

  bool checked() const { return check::Assessment{comparison}.is_decided(); }
};

Outcome failed_outcome(const run::Execution& failed);

/// The outcome of any run on a test. Nothing if it was cancelled.
std::optional<Outcome> assess(check::Checker& checker, const suite::Test& test,
                              run::Execution execution);

/// Runs one program on tests, and checks its answers. Each thread needs its own.
class CaseJudge {
 public:
  CaseJudge(const run::Task& task, const run::Services& services, const compile::Program& program,
            run::Isolation of_checker = run::Isolation::Process)
      : task_(&task),
        has_main_(program.has_main),
        runner_(services.make_runner(program)),
        checker_(task, services, of_checker) {}

  /// In a fresh process.
  Outcome judge_case(const suite::Test& test, const run::RunLimits& limits) {
    return judge_case(test, limits, {}).value();
  }
  /// The same, or nothing if `stop` ends the run first.
  std::optional<Outcome> judge_case(const suite::Test& test, const run::RunLimits& limits,
                                    const std::stop_token& stop);

  /// In one process, as far as it gets: the last outcome may be that of the case that ended it.
  /// After a stop there may be none. A process takes up to 32 MiB of inputs, or one larger input.
  std::vector<Outcome> judge_together(std::span<const suite::Test> tests,
                                      const run::RunLimits& limits,
                                      const std::stop_token& stop = {});

  run::Runner& runner() { return *runner_; }
  check::Checker& checker() { return checker_; }

 private:
  const run::Task* task_;
  bool has_main_;
  std::unique_ptr<run::Runner> runner_;
  check::Checker checker_;
};

}  // namespace judge::grade
