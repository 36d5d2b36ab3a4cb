#include <algorithm>

#include "judge/hunt/stages.h"

namespace judge::hunt {
namespace {

using Points = std::vector<Point>;  ///< By ascending size.

Points finished_runs(const std::vector<ScaleRow>& rows, std::optional<Point> ScaleRow::* column) {
  Points points;
  for (const ScaleRow& row : rows) {
    const std::optional<Point>& point = row.*column;
    if (point && !point->cost.cut_off && point->size > 0) points.push_back(*point);
  }
  std::ranges::sort(points, {}, &Point::size);
  return points;
}

/// The worst case does not get cheaper with size. Where it seems to, the pattern has stopped being
/// the worst, so the points from there on are dropped.
Points before_collapse(Points points) {
  const auto last = std::ranges::adjacent_find(points, [](const Point& a, const Point& b) {
    return a.cost.work() > scale_tuning.least_collapse_steps &&
           b.cost.steps < a.cost.steps / scale_tuning.collapse_factor;
  });
  if (last != points.end()) points.erase(last + 1, points.end());
  return points;
}

/// Fits what `amount` exceeds its least by, where that stands out from the `noise`. If it never
/// does, the amount is constant.
std::optional<Fit> fit_excess(const Points& points, double noise, double (*amount)(const Cost&)) {
  if (points.size() < 2) return std::nullopt;
  double least = INFINITY;
  for (const Point& point : points) least = std::min(least, amount(point.cost));
  std::vector<Sample> samples;
  for (const Point& point : points) {
    const double excess = amount(point.cost) - least;
    if (excess <= noise) samples.clear();
    // The last point within the noise stays, in case only one lies beyond it.
    samples.push_back({static_cast<double>(point.size), std::max(excess, noise / 2)});
  }
  if (samples.back().cost <= noise) return Fit{.nearest = "O(1)"};
  if (samples.size() > 2) samples.erase(samples.begin());
  return fit_growth(samples, scale_tuning.measured_noise);
}

std::optional<Fit> fit_steps(const Points& points, const Cost& overhead) {
  // Tables that are made in advance would hide the growth.
  std::uint64_t fixed = overhead.steps;
  for (const Point& point : points) fixed = std::min(fixed, point.cost.steps);
  fixed -= std::min(fixed, scale_tuning.call_steps);
  std::vector<Sample> samples;
  for (const Point& point : points) {
    if (point.cost.steps <= fixed || point.cost.steps_cut_off) continue;
    samples.push_back(
        {static_cast<double>(point.size), static_cast<double>(point.cost.steps - fixed)});
  }
  return fit_growth(samples, scale_tuning.step_noise);
}

struct TimeFit {
  std::optional<Fit> fit;
  bool by_steps = false;
};

/// By steps, unless they miss much of the work. Then by CPU time.
TimeFit fit_time(const Points& points, const Cost& overhead) {
  const ScaleTuning& tuning = scale_tuning;
  // Each of two times may be off by a tick.
  const Duration noise = std::max(2 * clock_tick, scaled(overhead.cpu, tuning.overhead_noise));
  const std::optional<Fit> cpu =
      fit_excess(points, in_ms(noise), [](const Cost& cost) { return in_ms(cost.cpu); });
  if (points.empty() || points.back().cost.steps_cut_off) return {cpu};
  const auto is_slowed = [&](std::uint64_t factor) {
    Cost last = points.back().cost;
    last.steps *= factor;
    return has_hidden_work(last, overhead);
  };
  const std::optional<Fit> steps = fit_steps(points, overhead);
  const bool slow_steps = points.back().cost.has_slow_steps();
  const double bend = slow_steps ? tuning.hidden_slow_step_exponent : tuning.hidden_work_exponent;
  const bool grow_alike = steps && (!cpu || cpu->exponent < steps->exponent + bend);
  const bool by_steps =
      !is_slowed(slow_steps ? tuning.harmless_slow_step_slowdown : tuning.harmless_slowdown) ||
      (grow_alike && !is_slowed(tuning.hidden_work_slowdown));
  return {by_steps ? steps : cpu, by_steps};
}

/// A slow solution is cut off before its memory shows.
bool shows_memory(const Points& points, const gen::Extent& full) {
  if (points.empty()) return false;
  return points.back().cost.memory > points.front().cost.memory + scale_tuning.visible_memory ||
         points.back().size >= full.amount / scale_tuning.near_full_factor;
}

std::optional<Projection> project(const Point& last, const std::optional<Fit>& time,
                                  const gen::Extent& full, const Cost& overhead) {
  if (last.size >= full.amount) {
    return Projection{
        {last.size, full.is_scalar, last.description}, in_seconds(last.cost.cpu), true};
  }
  if (!time) return std::nullopt;
  const double growth =
      time->growth(static_cast<double>(last.size), static_cast<double>(full.amount));
  const Duration fixed = std::min(overhead.cpu, last.cost.cpu / 2);
  return Projection{full, in_seconds(fixed) + in_seconds(last.cost.cpu - fixed) * growth};
}

}  // namespace

void fit_rows(Scaling& scaling, const gen::Extent& full, const Cost& overhead) {
  const Points worst = before_collapse(finished_runs(scaling.rows, &ScaleRow::worst));
  const Points random = finished_runs(scaling.rows, &ScaleRow::random);
  const TimeFit time = fit_time(worst, overhead);
  scaling.time = time.fit;
  scaling.by_steps = time.by_steps;
  scaling.random_time = fit_time(random, overhead).fit;
  scaling.reference_time =
      fit_time(finished_runs(scaling.rows, &ScaleRow::reference), overhead).fit;
  const Points& points = shows_memory(worst, full) ? worst : random;
  if (shows_memory(points, full)) {
    const auto bytes = [](const Cost& cost) { return static_cast<double>(cost.memory.count); };
    scaling.memory =
        fit_excess(points, static_cast<double>(scale_tuning.memory_noise.count), bytes);
  }
  if (!worst.empty()) scaling.projection = project(worst.back(), time.fit, full, overhead);
  if (worst.size() < 2) scaling.notes.emplace_back(grade::note::TooFewSizesToFit{});
}

}  // namespace judge::hunt
