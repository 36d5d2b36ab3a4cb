#pragma once

#include <memory>
#include <stop_token>

#include "judge/grade/checker.h"
#include "judge/grade/suite.h"

namespace judge::grade {

/// An execution with its answer assessed, so that the verdict is final.
struct Outcome : Execution {
  bool checked = false;  ///< The answer was compared, and the comparison could tell.
};

/// Puts one program to tests. Each thread needs its own.
class Examiner {
 public:
  Examiner(const Court& court, const compile::Program& program)
      : court_(&court), runner_(make_runner(program)), checker_(court) {}

  /// In a fresh process.
  Outcome examine(const Test& test, const Allowance& allowance, const std::stop_token& stop = {});

  /// In one process, as far as it gets: the last outcome may be that of the case that ended it.
  std::vector<Outcome> examine_together(std::span<const Test> tests, const Allowance& allowance,
                                        const std::stop_token& stop = {});

  Runner& runner() { return *runner_; }
  Checker& checker() { return checker_; }

 private:
  Outcome assess(const Test& test, Execution execution);

  const Court* court_;
  std::unique_ptr<Runner> runner_;
  Checker checker_;
};

}  // namespace judge::grade
