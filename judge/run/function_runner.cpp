#include <algorithm>

#include "judge/run/sandboxed_program.h"

namespace judge::run {
namespace {

Bytes size_of(std::span<const std::string_view> values) {
  Bytes size;
  for (const std::string_view value : values) size.count += value.size();
  return size;
}

class FunctionRunner final : public Runner {
 public:
  explicit FunctionRunner(const compile::Program& program) : sandboxed_(program) {}

  Execution run_case(std::string_view input, const CaseContext& /*context*/,
                     const RunLimits& limits, const std::stop_token& stop) override {
    Series series;
    const ProcessFacts facts = execute(std::span(&input, 1), limits, true, stop, series);
    return sandboxed_.conclude(facts, [&] { return std::move(series.answers.front()); });
  }

  Series run_series(std::span<const std::string> inputs, const RunLimits& limits, bool timed,
                    const std::stop_token& stop) override {
    Series series;
    const ProcessFacts facts = execute(views_of(inputs), limits, timed, stop, series);
    Execution whole = sandboxed_.conclude(facts, [] { return std::string(); });
    series.memory = whole.memory;
    if (whole.answered() == nullptr) series.early_end = std::move(whole);
    return series;
  }

 private:
  /// Runs one process, and puts its answers in `series`.
  ProcessFacts execute(std::span<const std::string_view> inputs, const RunLimits& limits,
                       bool timed, const std::stop_token& stop, Series& series) {
    const std::size_t count = inputs.size();
    sandbox::ProcessLimits stop_at = sandboxed_.limits_for(limits);
    const compile::Program& program = sandboxed_.program();
    const Bytes largest{std::ranges::max(inputs, {}, &std::string_view::size).size()};
    const Duration decoding = conversion_allowance(program, largest);
    stop_at.cpu += 2 * decoding;  // For an answer as large as the input.
    if (count > 1) stop_at.cpu_per_case = std::exchange(stop_at.cpu, stop_at.cpu * count);
    sandboxed_.start_cases(inputs, timed, limits, stop_at);
    ProcessFacts facts = sandboxed_.wait(stop);

    series = sandboxed_.records(count);
    facts.answered = series.answers.size() == count;
    Duration accounted{};
    for (const Duration time : series.times) accounted += time;
    const Duration whole = facts.process.cpu;
    if (count == 1 && facts.answered) {
      const Duration encoding = conversion_allowance(program, Bytes{series.answers[0].size()});
      facts.cpu =
          std::clamp(accounted, whole - start_up_allowance(program) - decoding - encoding, whole);
    } else if (count == 1 && !facts.process.was_stopped()) {
      facts.cpu = whole - std::min(whole, decoding);
    } else if (count > 1) {
      // Untimed, only the supervisor can tell that the last case was the slow one.
      const Bytes converted = size_of(inputs) + size_of(views_of(series.answers));
      const Duration unaccounted = whole - accounted - conversion_allowance(program, converted);
      facts.cpu = timed && !facts.answered ? std::max(unaccounted, Duration(0)) : Duration(0);
    }
    return facts;
  }

  SandboxedProgram sandboxed_;
};

}  // namespace

std::unique_ptr<Runner> make_function_runner(const compile::Program& program) {
  return std::make_unique<FunctionRunner>(program);
}

}  // namespace judge::run
