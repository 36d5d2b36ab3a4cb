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

using Amount = double (*)(const Cost&);

/// What a run takes before the size shows, and by how much that varies.
struct Baseline {
  double level = 0;
  std::optional<double> spread;  ///< Nothing if too few points are that small.
};

Baseline baseline_of(const Points& points, Amount amount) {
  std::vector<double> small;
  double least = INFINITY;
  for (const Point& point : points) {
    least = std::min(least, amount(point.cost));
    if (point.size <= points.back().size / scale_tuning.baseline_factor) {
      small.push_back(amount(point.cost));
    }
  }
  if (small.size() < scale_tuning.fewest_for_baseline) return {least};
  std::ranges::sort(small);
  const auto quartile = [&](std::size_t which) { return small[small.size() * which / 4]; };
  return {quartile(2), quartile(3) - quartile(1)};
}

/// Fits what `amount` exceeds its `base` by, where that stands out from the `noise`. Nothing if it
/// never does.
std::optional<Fit> fit_excess(const Points& points, Amount amount, double base, double noise) {
  std::vector<Sample> samples;
  for (const Point& point : points) {
    const double excess = amount(point.cost) - base;
    if (excess <= noise) samples.clear();
    // The last point within the noise stays, in case only one lies beyond it.
    samples.push_back({static_cast<double>(point.size), std::max(excess, noise / 2)});
  }
  if (samples.size() < 2 || samples.back().cost <= noise) return std::nullopt;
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

std::optional<Fit> fit_cpu(const Points& points, const Cost& overhead) {
  if (points.empty()) return std::nullopt;
  const ScaleTuning& tuning = scale_tuning;
  const Amount time = [](const Cost& cost) { return in_ms(cost.cpu); };
  const Baseline baseline = baseline_of(points, time);
  // Each of two times may be off by a tick. Where time is all there is, the small runs tell better.
  const double least_noise =
      points.back().cost.steps == 0 && baseline.spread
          ? std::max(in_ms(tuning.least_time_noise), tuning.spreads_of_noise * *baseline.spread)
          : in_ms(2 * clock_tick);
  return fit_excess(points, time, baseline.level,
                    std::max(least_noise, tuning.overhead_noise * in_ms(overhead.cpu)));
}

std::optional<Fit> fit_memory(const Points& points) {
  if (points.size() < 2) return std::nullopt;
  const Amount bytes = [](const Cost& cost) { return static_cast<double>(cost.memory.count); };
  const auto memory_of = [](const Point& point) { return point.cost.memory; };
  const double least = bytes(std::ranges::min(points, {}, memory_of).cost);
  return fit_excess(points, bytes, least, static_cast<double>(scale_tuning.memory_noise.count))
      .value_or(Fit{.nearest = "O(1)"});
}

struct TimeFit {
  std::optional<Fit> fit;
  bool by_steps = false;
};

/// By steps, unless they miss much of the work. Then by CPU time.
TimeFit fit_time(const Points& points, const Cost& overhead) {
  const ScaleTuning& tuning = scale_tuning;
  const std::optional<Fit> cpu = fit_cpu(points, overhead);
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

bool is_too_quick_to_time(const Points& points, const Cost& overhead) {
  return points.back().cost.cpu <
         std::max(scale_tuning.shortest_timed, scale_tuning.start_ups_timed * overhead.cpu);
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
  if (shows_memory(points, full)) scaling.memory = fit_memory(points);
  if (!worst.empty()) scaling.projection = project(worst.back(), time.fit, full, overhead);
  if (worst.size() < 2) {
    scaling.notes.emplace_back(grade::note::TooFewSizesToFit{});
  } else if (!time.by_steps && is_too_quick_to_time(worst, overhead)) {
    scaling.notes.emplace_back(grade::note::TooQuickToTime{});
  }
}

}  // namespace judge::hunt
