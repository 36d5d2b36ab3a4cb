#include "judge/stress/series.h"

#include <algorithm>

#include "judge/stress/tuning.h"

namespace judge::stress {

std::optional<std::size_t> run_in_series(const RunSome& run_some,
                                         std::span<const std::string> inputs,
                                         const std::stop_token& stop,
                                         const std::function<bool(const InputResult&)>& visit) {
  std::size_t stride = inputs.size();
  for (std::size_t at = 0; at < inputs.size();) {
    if (stop.stop_requested()) return at;
    const std::size_t count = std::min(stride, inputs.size() - at);
    run::Series series = run_some(inputs.subspan(at, count));
    const bool failed = series.early_end && !series.early_end->cancelled();
    if (failed && series.answers.size() == count) {
      // The process as a whole passed a limit, so no case is at fault.
      stride = (count + 1) / 2;
      if (count > 1) continue;
      series.answers.clear();
    }
    const std::size_t began = at;
    for (std::string& answer : series.answers) {
      if (!visit({at++, began, &answer, nullptr, series.isolation})) return std::nullopt;
    }
    if (failed && !visit({at++, began, nullptr, &*series.early_end, series.isolation})) {
      return std::nullopt;
    }
    stride = 2 * (at - began) + schedule_tuning.spare_cases;
  }
  return std::nullopt;
}

}  // namespace judge::stress
