#pragma once

#include "judge/base/pool.h"
#include "judge/run/lasting_process.h"
#include "judge/run/services.h"

namespace judge::run {

/// Runs one program on many inputs with as few processes as it can be trusted to share. Inputs and
/// answers are as for a Runner. Safe to share between threads.
class ReusedProgram {
 public:
  ReusedProgram(compile::Program program, Isolation wanted, const Services& services);

  const compile::Program& program() const { return program_; }
  Isolation isolation() const { return policy_.isolation(); }
  /// Whether it was tried in a lasting process, and now gets a process for each input.
  bool has_fallen_back() const {
    return isolation() == Isolation::Process && first_isolation_ != Isolation::Process;
  }
  /// About what one more input costs now, however small it is. Like `overhead_of`, it is a
  /// constant and never a measurement.
  Duration overhead() const;

  /// Answers the first inputs, or fails on one. A result that matters has to be confirmed with
  /// `run_fresh`, and `report_false_alarm` has to be told if it does not recur.
  Series run_some(std::span<const std::string> inputs, const RunLimits& limits,
                  const std::stop_token& stop);
  /// The same for just the first input, in a fresh process.
  Series run_first_fresh(std::span<const std::string> inputs, const RunLimits& limits,
                         const std::stop_token& stop);
  Execution run_fresh(std::string_view input, const RunLimits& limits,
                      const std::stop_token& stop = {});
  void report_false_alarm(Isolation under, Verdict seen);

  /// The answers up to the first input that fails, in a fresh process too.
  Series run_all(std::span<const std::string> inputs, const RunLimits& limits);

 private:
  Series run_lasting(std::span<const std::string> inputs, Isolation isolation,
                     const RunLimits& limits, const std::stop_token& stop);
  bool differs_when_fresh(std::string_view input, std::string_view answer, const RunLimits& limits,
                          const std::stop_token& stop);

  compile::Program program_;
  ReusePolicy policy_;
  Isolation first_isolation_ = policy_.isolation();
  Pool<Runner> runners_;
  Pool<LastingProcess> processes_;
};

}  // namespace judge::run
