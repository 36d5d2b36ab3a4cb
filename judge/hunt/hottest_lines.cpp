#include <algorithm>
#include <map>

#include "judge/base/text.h"
#include "judge/compile/lines.h"
#include "judge/hunt/stages.h"

namespace judge::hunt {
namespace {

constexpr std::size_t lines_shown = 3;
constexpr double least_share_shown = 0.01;
constexpr std::size_t ample_stacks = 150;  ///< Shares are then right to a few percent.
constexpr std::size_t fewest_stacks = 20;  ///< With fewer, they are mostly chance.
constexpr int most_runs = 30;              ///< A short run gives few samples, so it is repeated.
constexpr Duration longest_sampling = 250ms;
/// With slow steps, a program may do little more than read its input in that time.
constexpr Duration longest_slow_sampling = 750ms;

}  // namespace

std::vector<HotLine> hottest_lines(const HuntContext& context, std::string_view input,
                                   const std::stop_token& stop) {
  const compile::Program& traceable = context.programs.traceable;
  if (traceable.steps_per_ms() == 0 || traceable.own_file.empty()) return {};
  const bool has_slow_steps = step_weight_of(traceable) > 1;
  run::RunLimits limits = context.limits;
  limits.time = std::min(limits.time, has_slow_steps ? longest_slow_sampling : longest_sampling);
  limits.sample_stacks = true;
  const std::unique_ptr<run::Runner> runner = context.services.make_runner(traceable);
  std::vector<runtime::Stack> samples;
  for (int run = 0; run < most_runs && samples.size() < ample_stacks; ++run) {
    const run::Execution execution = runner->run(input, limits, stop);
    samples.insert(samples.end(), execution.samples.begin(), execution.samples.end());
    if (execution.samples.empty() || stop.stop_requested()) break;
  }
  if (samples.size() < fewest_stacks) return {};

  std::map<int, int> hits;
  for (const int line : compile::source_lines(traceable, samples)) ++hits[line];
  const std::vector<std::string_view> text = split_lines(traceable.source.text);
  std::vector<HotLine> lines;
  for (const auto& [line, count] : hits) {
    const double share = count / static_cast<double>(samples.size());
    if (line < 1 || line > std::ssize(text) || share < least_share_shown) continue;
    lines.push_back({line, share, std::string(trim(text[line - 1]))});
  }
  std::ranges::sort(lines, std::greater(), &HotLine::share);
  lines.resize(std::min(lines.size(), lines_shown));
  return lines;
}

}  // namespace judge::hunt
