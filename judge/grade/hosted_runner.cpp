// Runs a shared library that a child of the worker loads, with no exec.

#include <algorithm>
#include <cstring>

#include "judge/grade/decide.h"
#include "judge/grade/runner.h"
#include "judge/runtime/wire.h"
#include "judge/sandbox/memory_file.h"
#include "judge/sandbox/sandbox.h"

namespace judge::grade {
namespace {

using runtime::Exchange;

constexpr std::size_t prints_kept = 1 << 16;

/// The most that forking, confining and ending a process costs. The solution's own clock is
/// believed within this much of the kernel's figure, so that many small cases do not add up to a
/// false TLE.
constexpr Duration start_up = std::chrono::milliseconds(3);

class HostedRunner final : public Runner {
 public:
  explicit HostedRunner(const compile::Program& program)
      : program_(program),
        sandbox_({.readable = {program.binary}, .environment = program.environment}) {}

  Execution run(std::string_view input, const Allowance& allowance,
                const std::stop_token& stop) override {
    std::string packed;
    runtime::Writer(packed).string(input);
    Series series = execute(packed, 1, allowance, true, stop);
    if (!series.answers.empty()) series.ending.answer = std::move(series.answers.front());
    return std::move(series.ending);
  }

  Series run_series(std::span<const std::string> inputs, const Allowance& allowance, bool timed,
                    const std::stop_token& stop) override {
    std::string packed;
    runtime::Writer out(packed);
    for (const std::string& input : inputs) out.string(input);
    return execute(packed, inputs.size(), allowance, timed, stop);
  }

 private:
  Exchange& exchange() { return *reinterpret_cast<Exchange*>(shared_->bytes().data()); }

  void prepare(std::string_view packed, const Allowance& allowance, bool timed) {
    const Bytes size = Bytes{sizeof(Exchange)} + allowance.output;
    if (!shared_ || shared_->bytes().size() != size.count) shared_.emplace(size);
    exchange().status = {};
    exchange().orders = {.stack_size = allowance.memory.count,
                         .step_budget = allowance.steps,
                         .time_cases = timed,
                         .sample_stacks = allowance.sample_stacks,
                         .unbuffered = allowance.unbuffered};
    inputs_.assign(packed);
    prints_.assign({});
  }

  Series collect_answers(std::size_t count) {
    const runtime::Status& status = exchange().status;
    const std::span<char> area = shared_->bytes().subspan(sizeof(Exchange));
    runtime::Reader in({area.data(), std::min(status.answer_bytes, area.size())});
    Series series;
    try {
      while (series.answers.size() < std::min(status.completed, count)) {
        const Duration time(std::clamp<std::int64_t>(in.integer(), 0, INT32_MAX));
        series.answers.emplace_back(in.string());
        series.times.push_back(time);
      }
    } catch (const runtime::Malformed&) {
      series = {};  // The solution wrote over them.
    }
    return series;
  }

  Series execute(std::string_view packed, std::size_t count, const Allowance& allowance, bool timed,
                 const std::stop_token& stop) {
    prepare(packed, allowance, timed);
    sandbox::Limits limits =
        stopping_limits(allowance, program_.flavour == compile::Flavour::Sanitized);
    if (count > 1) limits.lap = std::exchange(limits.cpu, limits.cpu * count);
    const sandbox::Result process =
        sandbox_.run({.command = {program_.binary},
                      .hosted = true,
                      .descriptors = {silence_.reader.get(), prints_.fd(), prints_.fd(),
                                      shared_->fd(), inputs_.fd()},
                      .limits = limits},
                     stop);

    Series series = collect_answers(count);
    const bool answered = series.answers.size() == count;
    Duration accounted{};
    for (const Duration time : series.times) accounted += time;
    Duration cpu = process.cpu;
    if (count == 1 && answered) {
      cpu = std::clamp(accounted, process.cpu - start_up, process.cpu);
    } else if (count > 1) {
      // Untimed, only the warden can tell that the last case was the slow one.
      cpu = timed && !answered ? process.cpu - accounted : Duration(0);
    }
    series.ending = conclude({.process = process, .cpu = cpu, .answered = answered}, allowance);
    return series;
  }

  Execution conclude(Evidence evidence, const Allowance& allowance) {
    const runtime::Status& status = exchange().status;
    Execution execution{
        .cpu = evidence.cpu,
        .memory = evidence.process.memory,
        .cut_off = evidence.process.was_stopped() || status.trouble == runtime::Trouble::StepsSpent,
        .steps = status.steps,
        .crash = status.crash};
    evidence.printed = prints_.size();
    if (evidence.printed.count > 0) execution.prints = prints_.excerpt(prints_kept);
    evidence.prints = execution.prints;
    evidence.trouble = status.trouble;
    evidence.detail = {status.detail.data(), ::strnlen(status.detail.data(), status.detail.size())};
    Ruling ruling = decide(evidence, allowance);
    execution.verdict = ruling.verdict;
    execution.message = std::move(ruling.message);

    const auto& samples = exchange().samples;
    execution.samples.assign(
        samples.begin(),
        samples.begin() + std::min<std::size_t>(status.sample_count, samples.size()));
    return execution;
  }

  compile::Program program_;
  sandbox::Sandbox sandbox_;
  sandbox::Pipe silence_;  ///< Standard input, on which nothing ever comes.
  sandbox::MemoryFile inputs_;
  sandbox::MemoryFile prints_;
  std::optional<sandbox::SharedMemory> shared_;
};

}  // namespace

std::unique_ptr<Runner> make_runner(const compile::Program& program) {
  return std::make_unique<HostedRunner>(program);
}

Duration overhead_of(const compile::Program& /*program*/) { return Duration(1); }

}  // namespace judge::grade
