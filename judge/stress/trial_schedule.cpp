#include "judge/stress/trial_schedule.h"

#include <algorithm>
#include <map>

namespace judge::stress {
namespace {

/// Where the sizes are scalars, the suite's own boundary cases cost nothing to make, and the
/// largest are the bounds. Elsewhere they are samples of full size.
std::vector<TrialSize> make_bounds(const gen::Domain& domain) {
  const TrialSize full{.size = gen::Size::exactly(domain.sampler->longest)};
  gen::Random random(0);
  const auto small = domain.sampler->uniform(random, gen::Size::exactly(1));
  if (!small || !domain.extent(*small).is_scalar) return {schedule_tuning.full_size_bounds, full};

  std::multimap<std::int64_t, gen::Input, std::greater<>> by_magnitude;
  domain.sampler->boundaries([&](const gen::Boundary& made) {
    by_magnitude.emplace(domain.extent(made.input).magnitude, made.input);
  });
  std::vector<TrialSize> bounds;
  for (auto& [magnitude, input] : by_magnitude) {
    if (bounds.size() < schedule_tuning.most_scalar_bounds)
      bounds.emplace_back(full).input = std::move(input);
  }
  return bounds;
}

double work_of(Duration time) {
  return schedule_tuning.work_a_microsecond * static_cast<double>(time.count());
}

/// With its cost and its amount.
TrialSize trial_size(const gen::Domain& domain, gen::Size size, TrialPrice price) {
  const auto costing = [&](std::int64_t elements, std::int64_t amount) {
    return TrialSize{.size = size, .cost = price.of(elements), .amount = amount};
  };
  for (int attempt = 0; attempt < draws_at(size.length); ++attempt) {
    gen::Random random(size.length, attempt);
    if (const auto input = domain.sampler->uniform(random, gen::Size::exactly(size.length))) {
      const gen::Extent extent = domain.extent(*input);
      return costing(extent.is_scalar
                         ? std::clamp<std::int64_t>(extent.amount, 0, size_tuning.costliest_scalar)
                         : extent.amount,
                     extent.amount);
    }
  }
  return costing(std::min(size.length, size_tuning.costliest_unknown), size.length);
}

TrialSize varying_size(const gen::Domain& domain, std::int64_t length, TrialPrice price) {
  TrialSize kind = trial_size(domain, gen::Size::up_to(length), price);
  kind.vary = true;
  kind.share = length == 1 ? size_tuning.length_one_weight : 1;
  return kind;
}

}  // namespace

double TrialPrice::of(std::int64_t elements) const {
  return per_element * static_cast<double>(elements) + work_of(overhead);
}

std::vector<std::int64_t> lengths_up_to(std::int64_t longest) {
  std::vector<std::int64_t> lengths;
  for (std::int64_t length = 1; length < longest;) {
    lengths.push_back(length);
    const std::int64_t step = length < size_tuning.longest_tiny      ? 1
                              : length < size_tuning.doubling_length ? length / 2
                                                                     : length;
    length += std::min(step, longest - length);
  }
  lengths.push_back(longest);
  return lengths;
}

TrialSizes choose_sizes(const gen::Domain& domain, std::optional<gen::Size> only,
                        TrialPrice price) {
  if (only) return {.drawn = {trial_size(domain, *only, price)}};

  const std::vector<std::int64_t> lengths = lengths_up_to(domain.sampler->longest);
  const auto tiny =
      static_cast<double>(std::min<std::size_t>(lengths.size(), size_tuning.longest_tiny));
  const double middle = static_cast<double>(lengths.size()) - tiny - 1;
  TrialSizes sizes;
  if (domain.sampler->takes_size) sizes.bounds = make_bounds(domain);
  for (const std::int64_t length : lengths) {
    const double share = length <= size_tuning.longest_tiny ? size_tuning.tiny_share / tiny
                         : length == lengths.back()
                             ? size_tuning.full_share
                             : (1 - size_tuning.tiny_share - size_tuning.full_share) / middle;
    sizes.drawn.emplace_back(varying_size(domain, length, price)).share *= share;
  }
  return sizes;
}

TrialSizes opening_sizes(const gen::Domain& domain, TrialPrice price) {
  const std::int64_t longest = domain.sampler->longest;
  if (longest < schedule_tuning.length_with_opening && !price.is_launched) return {};
  const double costliest = price.of(size_tuning.costliest_scalar);
  TrialSizes sizes;
  for (const std::int64_t length : lengths_up_to(longest)) {
    if (length > size_tuning.longest_tiny && !price.is_launched) break;
    TrialSize kind = varying_size(domain, length, price);
    if (length > size_tuning.longest_tiny && kind.cost > costliest) break;
    sizes.drawn.push_back(std::move(kind));
  }
  const double others = static_cast<double>(sizes.drawn.size()) - size_tuning.longest_tiny;
  for (TrialSize& kind : sizes.drawn) {
    if (kind.size.length > size_tuning.longest_tiny) kind.share = size_tuning.longest_tiny / others;
  }
  return sizes;
}

std::uint64_t opening_trials(const TrialSizes& sizes, TrialPrice price, std::uint64_t most) {
  if (sizes.drawn.empty()) return 0;
  const double cost = sizes.drawn.front().cost;
  const double launched_work = std::min(schedule_tuning.launched_opening_trials * cost,
                                        schedule_tuning.longest_launched_opening);
  const double work = price.is_launched ? launched_work : schedule_tuning.opening_work;
  return std::min(static_cast<std::uint64_t>(work / cost), most / 2);
}

TrialSchedule::TrialSchedule(const TrialSizes& sizes, std::uint64_t most, std::uint64_t first)
    : sizes_(sizes),
      bounds_at_(first + std::min(schedule_tuning.trials_before_bounds, most - most / 2)),
      batches_(sizes.drawn.size()),
      dealt_(first) {
  const double head_start =
      std::min(schedule_tuning.head_start_work +
                   schedule_tuning.head_start_trials * sizes.drawn.front().cost,
               schedule_tuning.longest_head_start);
  for (const TrialSize& kind : sizes_.drawn) {
    spent_.push_back(kind.size.length > size_tuning.longest_tiny ? head_start * kind.share : 0);
  }
}

Batch TrialSchedule::next() {
  if (dealt_ < bounds_at_ || bounds_dealt_ == sizes_.bounds.size()) return next_drawn();
  return {.first = dealt_++, .count = 1, .kind = &sizes_.bounds[bounds_dealt_++], .is_bound = true};
}

Batch TrialSchedule::next_drawn() {
  const std::vector<TrialSize>& drawn = sizes_.drawn;
  const auto due = [&](std::size_t i) { return (spent_[i] + drawn[i].cost) / drawn[i].share; };
  std::size_t kind = 0;
  for (std::size_t i = 1; i < drawn.size(); ++i) {
    if (due(i) < due(kind)) kind = i;
  }
  has_reached_full_size_ =
      has_reached_full_size_ || (kind + 1 == drawn.size() && dealt_ >= bounds_at_);
  const bool resets = sizes_.reset_time && batches_[kind]++ % schedule_tuning.reset_one_in == 1;
  const double cost = cost_with_oracle(drawn[kind]) + (resets ? work_of(*sizes_.reset_time) : 0);
  // The first batches double from one trial, since a program may be slow on any input at all.
  const double work =
      std::clamp(total_ * schedule_tuning.batch_growth,
                 std::min(total_, schedule_tuning.shortest_batch), schedule_tuning.longest_batch);
  Batch batch{.first = dealt_,
              .count = static_cast<std::uint64_t>(std::max(1.0, work / cost)),
              .kind = &drawn[kind],
              .resets = resets};
  if (dealt_ < bounds_at_) batch.count = std::min(batch.count, bounds_at_ - dealt_);
  spent_[kind] += static_cast<double>(batch.count) * cost;
  total_ += static_cast<double>(batch.count) * cost;
  dealt_ += batch.count;
  return batch;
}

double TrialSchedule::cost_with_oracle(const TrialSize& kind) const {
  if (!sizes_.oracle_time || kind.size.length <= size_tuning.longest_tiny) return kind.cost;
  return kind.cost + work_of(sizes_.oracle_time(kind.amount));
}

std::optional<Trial> draw_trial(const gen::Sampler::Draw& draw, std::int64_t longest,
                                const TrialSize& kind, std::uint64_t seed, std::uint64_t trial) {
  const bool is_longest = kind.size.length >= longest;
  if (kind.input) return Trial{*kind.input, is_longest};
  gen::Random random(seed, trial);
  const bool exact = kind.size.exact || (kind.vary && random.below(size_tuning.exact_one_in) == 0);
  const bool keeps_small = kind.size.spread > 0 && random.below(size_tuning.any_values_one_in) > 0;
  std::optional<gen::Input> input =
      draw(random, {kind.size.length, exact, keeps_small ? kind.size.spread : 0});
  if (!input) return std::nullopt;
  return Trial{std::move(*input), is_longest && exact};
}

}  // namespace judge::stress
