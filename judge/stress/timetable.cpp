#include "judge/stress/timetable.h"

#include <algorithm>

namespace judge::stress {
namespace {

constexpr std::int64_t longest_tiny = 6;
constexpr double elements_a_microsecond = 20;
constexpr double shortest_batch = 4'000;
constexpr double longest_batch = 400'000;

double elements_at(const gen::Domain& domain, std::int64_t length) {
  for (int attempt = 0; attempt < draws_at(length); ++attempt) {
    gen::Random random(length, attempt);
    if (const auto input = domain.uniform(random, gen::Size::exactly(length))) {
      const gen::Extent extent = domain.extent(*input);
      // A large scalar may well be cheap, and takes no time to make.
      return static_cast<double>(extent.is_scalar ? std::clamp<std::int64_t>(extent.amount, 0, 500)
                                                  : extent.amount);
    }
  }
  return static_cast<double>(std::min<std::int64_t>(length, 1'000'000));
}

}  // namespace

std::vector<std::int64_t> lengths_up_to(std::int64_t longest) {
  std::vector<std::int64_t> lengths;
  for (std::int64_t length = 1; length < longest;) {
    lengths.push_back(length);
    const std::int64_t step = length < longest_tiny ? 1 : length < 100 ? length / 2 : length;
    length += std::min(step, longest - length);
  }
  lengths.push_back(longest);
  return lengths;
}

std::vector<Rung> make_ladder(const gen::Domain& domain, std::optional<gen::Size> only,
                              Duration overhead) {
  const auto cost = [&](std::int64_t length) {
    return elements_at(domain, length) +
           elements_a_microsecond * static_cast<double>(overhead.count());
  };
  if (only) return {{.size = *only, .cost = cost(only->length)}};

  const std::vector<std::int64_t> lengths = lengths_up_to(domain.longest());
  const auto tiny = static_cast<double>(std::min<std::size_t>(lengths.size(), longest_tiny));
  const double middle = static_cast<double>(lengths.size()) - tiny - 1;
  std::vector<Rung> ladder;
  for (const std::int64_t length : lengths) {
    const double share = length <= longest_tiny     ? 0.5 / tiny
                         : length == lengths.back() ? 0.2
                                                    : 0.3 / middle;
    // Length 1 has few different inputs.
    ladder.push_back(
        {gen::Size::up_to(length), true, length == 1 ? share / 4 : share, cost(length)});
  }
  return ladder;
}

Timetable::Timetable(std::vector<Rung> ladder)
    : ladder_(std::move(ladder)), spent_(ladder_.size()) {
  // The tiny sizes have a head start: a failure there is the most useful, and a timeout at a large
  // size would hide it.
  const double head_start = 400'000 + 500 * ladder_.front().cost;
  for (std::size_t i = 0; i < ladder_.size(); ++i) {
    if (ladder_[i].size.length > longest_tiny) spent_[i] = head_start * ladder_[i].share;
  }
}

Batch Timetable::next() {
  const auto due = [&](std::size_t i) { return (spent_[i] + ladder_[i].cost) / ladder_[i].share; };
  std::size_t rung = 0;
  for (std::size_t i = 1; i < ladder_.size(); ++i) {
    if (due(i) < due(rung)) rung = i;
  }
  const double cost = ladder_[rung].cost;
  // The first batches double from one trial, since a program may be slow on any input at all.
  const double work = std::clamp(total_ / 16, std::min(total_, shortest_batch), longest_batch);
  const Batch batch{dealt_, static_cast<std::uint64_t>(std::max(1.0, work / cost)), rung};
  spent_[rung] += static_cast<double>(batch.count) * cost;
  total_ += static_cast<double>(batch.count) * cost;
  dealt_ += batch.count;
  return batch;
}

std::optional<gen::Input> draw_trial(const gen::Domain& domain, const Rung& rung,
                                     std::uint64_t seed, std::uint64_t trial) {
  gen::Random random(seed, trial);
  const bool exact = rung.size.exact || (rung.vary && random.below(3) == 0);
  const bool keeps_small = rung.size.spread > 0 && random.below(4) > 0;
  return domain.sample(random, {rung.size.length, exact, keeps_small ? rung.size.spread : 0});
}

}  // namespace judge::stress
