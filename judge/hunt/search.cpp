#include "judge/hunt/search.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "judge/run/encoding.h"

namespace judge::hunt {

bool Findings::tried_too_few() const {
  return !tried_all && (tried < search_tuning.fewest_inputs ||
                        tried_at_full_size < search_tuning.fewest_at_full_size);
}

void Experiment::make_input(const InputFamilies& families, gen::Random& random) {
  std::optional<gen::Input> made;
  if (origin) {
    made = families.build(input.family, input.scale);
  } else if (const auto& shrinker = families.domain().shrinker) {
    made = shrinker->mutate(run::decode_input(input.encoded), random);
  }
  is_made = made.has_value();
  if (made) input.encoded = run::encode_input(*made);
}

CostSearch::CostSearch(const run::Task& task, const InputFamilies& families,
                       const SearchSettings& settings, const Cost& overhead)
    : task_(task),
      settings_(settings),
      pool_(families, families.size_levels(search_tuning.levels), overhead),
      found_{.overhead = overhead} {}

std::optional<Experiment> CostSearch::propose(gen::Random& random, const TimeUsed& now) {
  const std::optional<int> level = pool_.next_level(needs_full_size());
  if (!level || !goes_on(now)) return std::nullopt;
  ++repeats_;
  Experiment experiment{.level = *level, .step_started = now.wall};
  const std::optional<MeasuredInput>& worst = found_.worst;
  const double edit_chance =
      search_tuning.final_edit_chance * in_ms(now.wall) / in_ms(settings_.time);
  if (*level == pool_.top() && worst && settings_.confirms && random.chance(edit_chance)) {
    experiment.input = {worst->family, worst->scale, worst->edits + 1, worst->encoded};
    experiment.score_to_beat = search_tuning.least_edit_gain * worst->score;
  } else {
    experiment.origin = pool_.propose(*level, random);
    experiment.input = {experiment.origin->family, pool_.scale(*level)};
  }
  return experiment;
}

void CostSearch::record(Experiment& experiment, const TimeUsed& now) {
  const Duration wall_time = now.wall - std::exchange(experiment.step_started, now.wall);
  pool_.charge(experiment.level, wall_time);
  Step& step = experiment.step;
  switch (step) {
    case Step::Make:
      step = after_make(experiment);
      break;
    case Step::Count:
      step = after_count(experiment);
      break;
    case Step::Recount:
      step = after_recount(experiment);
      break;
    case Step::Confirm:
      step = after_confirm(experiment, wall_time);
      break;
    case Step::Done:
      return;
  }
  if (step == Step::Confirm) {
    ++confirming_;
    experiment.limits = case_limits(task_);
    experiment.may_overrun = true;
  } else if (step == Step::Done && needs_follow_up(experiment) && goes_on(now)) {
    experiment.is_follow_up = true;
    experiment.input = {experiment.origin->family, pool_.scale(*experiment.origin->first_cut_off)};
    step = Step::Make;
  }
}

Findings CostSearch::finish() && {
  found_.tried_all = repeats_ >= search_tuning.most_repeats;
  found_.best = pool_.best_families(worst_origin_);
  return std::move(found_);
}

bool CostSearch::goes_on(const TimeUsed& now) const {
  if (repeats_ >= search_tuning.most_repeats) return false;
  // An interpreter finds a syntax error only when it runs, and would on every input.
  if (found_.crash && found_.crash->run->failed_with(Verdict::CE)) return false;
  if (found_.tried == 0) return true;
  if (settings_.cpu_time && now.own_cpu + counted_cpu_ > *settings_.cpu_time) return false;
  return now.wall + time_to_reserve() < settings_.time;
}

/// Examining the worst input takes several runs of it, each as slow as the machine is busy.
Duration CostSearch::time_to_reserve() const {
  if (!settings_.confirms) return {};
  const SearchTuning& tuning = search_tuning;
  Duration run{};
  if (found_.worst) run = found_.worst->run ? found_.worst->run->cpu : found_.worst->counted.cpu;
  const double slowdown =
      in_ms(confirmed_wall_ + tuning.process_cost) / in_ms(confirmed_cpu_ + tuning.process_cost);
  return std::min({scaled(tuning.reserve + run * tuning.reserved_runs,
                          std::clamp(slowdown, 1.0, tuning.most_slowdown)),
                   scaled(settings_.time, tuning.most_reserve_share),
                   tuning.overtime + scaled(settings_.time, tuning.long_reserve_share)});
}

bool CostSearch::meets_goal(const MeasuredInput& input) const {
  return input.is_over_limit() &&
         (settings_.goal == Goal::Time || input.run->failed_with(Verdict::MLE));
}

/// Runs that reach the limit all tie, so one is enough, whether it has ended or is under way.
bool CostSearch::needs_full_size() const {
  if (confirming_ > 0) return false;
  if (!found_.worst) return true;
  return settings_.confirms ? !meets_goal(*found_.worst) : !found_.worst->counted.is_over_limit();
}

/// Whether a family was cut off at a smaller size but not at full size. The largest size is not
/// always the worst: an endless loop may need a small one.
bool CostSearch::needs_follow_up(const Experiment& experiment) const {
  const bool was_cut_off = experiment.input.score > 0 && experiment.input.counted.is_over_limit();
  return settings_.confirms && experiment.level == pool_.top() && !experiment.is_follow_up &&
         !was_cut_off && experiment.origin && experiment.origin->first_cut_off;
}

bool CostSearch::would_be_least_crash(const MeasuredInput& input) const {
  return !found_.crash || input.encoded.size() < found_.crash->encoded.size();
}

Duration CostSearch::probe_time(int level) const {
  const SearchTuning& tuning = search_tuning;
  const Duration share = scaled(settings_.cpu_time.value_or(settings_.time), tuning.probe_share);
  const Duration time = std::clamp(share, tuning.shortest_probe, tuning.longest_probe);
  if (level != pool_.top()) return time;
  return std::min({time, scaled(case_limits(task_).time, tuning.full_size_probe_share),
                   tuning.longest_full_size_probe});
}

Experiment::Step CostSearch::after_make(Experiment& experiment) {
  if (!experiment.is_made) return Step::Done;
  if (experiment.is_follow_up) return Step::Confirm;
  if (!pool_.is_new(experiment.level, experiment.input.encoded)) return Step::Done;
  repeats_ = 0;
  experiment.limits = probe_limits(task_, probe_time(experiment.level), found_.overhead);
  experiment.may_overrun = found_.tried == 0;
  return Step::Count;
}

Experiment::Step CostSearch::after_count(Experiment& experiment) {
  const Cost& cost = experiment.first_count = experiment.input.counted;
  if (cost.is_unfinished()) return Step::Done;
  ++found_.tried;
  if (experiment.level == pool_.top()) ++found_.tried_at_full_size;
  counted_cpu_ += cost.cpu + search_tuning.process_cost;
  if (cost.is_crash()) return would_be_least_crash(experiment.input) ? Step::Confirm : Step::Done;
  // A best score that rests on time rather than steps may be noise.
  const bool is_noisy = settings_.goal == Goal::Time && has_hidden_work(cost, found_.overhead);
  const bool is_best =
      score(cost, found_.overhead, settings_.goal) > pool_.best_score(experiment.level);
  return is_noisy && is_best && !cost.cut_off ? Step::Recount : confirm_or_rank(experiment);
}

Experiment::Step CostSearch::after_recount(Experiment& experiment) {
  Cost& cost = experiment.input.counted;
  if (cost.cut_off || cost.cpu >= experiment.first_count.cpu) cost = experiment.first_count;
  return confirm_or_rank(experiment);
}

Experiment::Step CostSearch::confirm_or_rank(Experiment& experiment) {
  const bool may_confirm = settings_.confirms && experiment.level == pool_.top();
  return may_confirm && experiment.input.counted.is_over_limit() ? Step::Confirm : rank(experiment);
}

Experiment::Step CostSearch::after_confirm(Experiment& experiment, Duration wall_time) {
  const MeasuredInput& input = experiment.input;
  --confirming_;
  confirmed_wall_ += wall_time;
  confirmed_cpu_ += input.run->cpu;
  if (input.timed().is_crash()) {
    if (would_be_least_crash(input)) found_.crash = input;
    return Step::Done;
  }
  if (experiment.is_follow_up && input.is_over_limit()) keep_if_worst(input);
  return input.counted.is_over_limit() ? rank(experiment) : Step::Done;
}

Experiment::Step CostSearch::rank(Experiment& experiment) {
  constexpr double cut_off_score = 1e12;  // Above that of any run that was not cut off.
  MeasuredInput& input = experiment.input;
  const bool cut_off = input.counted.is_over_limit();
  input.score = score(input.counted, found_.overhead, settings_.goal);
  if (cut_off && settings_.goal == Goal::Time) {
    input.score = cut_off_score + (input.run ? static_cast<double>(input.run->cpu.count()) : 0);
  } else if (input.run) {
    input.score = std::max(input.score, score(input.timed(), {}, settings_.goal));
  }
  if (experiment.origin) {
    pool_.record(experiment.level, experiment.origin, input.score, cut_off);
    if (keep_if_worst(input)) worst_origin_ = experiment.origin;
  } else if (input.score > experiment.score_to_beat) {
    keep_if_worst(input);
  }
  return Step::Done;
}

/// The input that loses may stay as a runner-up.
bool CostSearch::keep_if_worst(const MeasuredInput& input) {
  const auto standing = [&](const MeasuredInput& one) {
    // Of two that were cut off and not followed up, the larger is likely the worse.
    return std::tuple(meets_goal(one), one.is_over_limit(), one.score, one.scale);
  };
  const bool is_worst = !found_.worst || standing(input) > standing(*found_.worst);
  if (const MeasuredInput& loser = is_worst && found_.worst ? *found_.worst : input;
      found_.worst && loser.run) {
    std::vector<MeasuredInput>& others = found_.runners_up;
    others.push_back(loser);
    std::ranges::sort(others, std::greater(), [](const auto& other) { return other.run->cpu; });
    if (others.size() > search_tuning.runners_up) others.pop_back();
  }
  if (is_worst) found_.worst = input;
  return is_worst;
}

}  // namespace judge::hunt
