// The threads, the clocks and the runs of a search. Every decision is CostSearch's.

#include <algorithm>
#include <atomic>
#include <ctime>
#include <mutex>

#include <fmt/core.h>

#include "judge/base/parallel.h"
#include "judge/base/text.h"
#include "judge/hunt/stages.h"
#include "judge/run/encoding.h"

namespace judge::hunt {
namespace {

/// What the least input costs: starting the process, and any tables made in advance.
Cost measure_overhead(const HuntContext& context) {
  const std::optional<gen::Input> least = context.families.least();
  const Cost unknown{.step_weight = step_weight_of(context.programs.solution.counted)};
  if (!least) return unknown;
  const std::string input = run::encode_input(*least);
  CostMeter meter = context.meter();
  const Cost first = meter.count(input, context.limits, context.deadline.token());
  if (first.verdict != Verdict::AC || first.cut_off) return unknown;
  const Cost second = meter.count(input, context.limits, context.deadline.token());
  return second.cut_off || first.cpu < second.cpu ? first : second;
}

Duration own_cpu_time() { return scaled(1s, static_cast<double>(std::clock()) / CLOCKS_PER_SEC); }

std::string progress_text(const Findings& found, Goal goal, Duration elapsed) {
  std::string text =
      fmt::format("hunting: {:.0f} s, {}", in_seconds(elapsed), counted(found.tried, "input"));
  if (!found.worst) return text;
  const Cost cost = found.worst->run ? found.worst->timed() : found.worst->counted;
  if (found.worst->is_over_limit()) {
    return fmt::format("{}, {} found; looking for worse", text, to_string(cost.verdict));
  }
  return fmt::format("{}, worst about {}", text,
                     goal == Goal::Time ? to_string(cost.cpu) : to_string(cost.memory));
}

}  // namespace

Findings run_search(const HuntContext& context, const SearchSettings& settings) {
  using Step = Experiment::Step;
  const Deadline overtime(context.time_left() + search_tuning.overtime, context.options.stop);
  const auto now = [&, cpu_at_start = own_cpu_time()] {
    return TimeUsed{context.deadline.elapsed(), own_cpu_time() - cpu_at_start};
  };
  CostSearch search(context.task, context.families, settings, measure_overhead(context));
  std::mutex mutex;  // For `search`.
  std::atomic<bool> has_thrown = false;

  const auto work = [&](int worker) {
    CostMeter meter = context.meter();
    gen::Random random(context.options.seed, worker);
    const auto perform = [&](Experiment& experiment) {
      MeasuredInput& input = experiment.input;
      const std::stop_token stop = (experiment.may_overrun ? overtime : context.deadline).token();
      if (experiment.step == Step::Make) {
        experiment.make_input(context.families, random);
      } else if (experiment.step == Step::Confirm) {
        input.run = meter.time(input.encoded, experiment.limits, stop);
      } else {
        input.counted = meter.count(input.encoded, experiment.limits, stop);
      }
    };
    std::unique_lock lock(mutex);
    while (!has_thrown && !overtime.token().stop_requested()) {
      std::optional<Experiment> experiment = search.propose(random, now());
      if (!experiment) return;
      while (experiment->step != Step::Done) {
        lock.unlock();
        perform(*experiment);
        lock.lock();
        search.record(*experiment, now());
      }
      context.services.show_progress(progress_text(search.so_far(), settings.goal, now().wall));
    }
  };
  in_parallel(std::min(core_count(), search_tuning.most_workers), work, [&] { has_thrown = true; });

  Findings found = std::move(search).finish();
  if (found.tried == 0 && !overtime.token().stop_requested()) {
    throw UserError("found no input that meets the constraints", {context.task.problem.manifest});
  }
  if (!found.worst && !found.crash) throw UserError("stopped before the first input was done");
  return found;
}

grade::Failure diagnose_crash(const HuntContext& context, const MeasuredInput& crash) {
  return grade::diagnose_failure(context.task, context.services, context.programs.solution.ordinary,
                                 {.name = "crash", .input = crash.encoded},
                                 grade::failed_outcome(*crash.run));
}

}  // namespace judge::hunt
