#pragma once

// Which trials a stress test runs. It follows from the problem alone, and never from the clock.

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "generators/domain.h"
#include "judge/stress/tuning.h"

namespace judge::stress {

/// One of the sizes that trials come in.
struct TrialSize {
  gen::Size size;
  bool vary = false;        ///< Some trials have exactly that size, and the rest any up to it.
  double share = 1;         ///< Of the work.
  double cost = 1;          ///< Of one trial, in input elements.
  std::int64_t amount = 0;  ///< Of an input of exactly that size, as its Extent has it.
  std::optional<gen::Input> input;  ///< If set, the trial is this input, and nothing is drawn.
};

struct TrialSizes {
  std::vector<TrialSize> drawn;
  /// One trial each at the upper bounds. They come early, so that even a slow search has them.
  std::vector<TrialSize> bounds;
  /// If set, what an oracle adds to a trial of up to some amount. It may have to measure the
  /// oracle, so it is asked only when a size that is not tiny has its turn.
  std::function<Duration(std::int64_t amount)> oracle_time;
  /// If set, the solution is reset between the trials of some batches, which adds this to each.
  std::optional<Duration> reset_time;
};

/// How many inputs of a length to look at, to learn what that length costs.
inline int draws_at(std::int64_t length) {
  return length > size_tuning.long_length ? 1 : size_tuning.short_draws;
}

/// Every tiny length, then ever fewer, and `longest` itself.
std::vector<std::int64_t> lengths_up_to(std::int64_t longest);

/// What the programs make a trial cost.
struct TrialPrice {
  Duration overhead{};       ///< However small it is.
  double per_element = 1;    ///< In work.
  bool is_launched = false;  ///< Some program is not C or C++.

  /// The work of a trial of so many elements.
  double of(std::int64_t elements) const;
};

/// From length 1 to full size. If `only` is given, there is that one size, and no bounds.
TrialSizes choose_sizes(const gen::Domain& domain, std::optional<gen::Size> only, TrialPrice price);

/// For the trials that come before any large input is made: the tiny sizes and, if a program is
/// launched, those that cost no more than a scalar does.
TrialSizes opening_sizes(const gen::Domain& domain, TrialPrice price);
/// How many trials that is, of at most `most` in all.
std::uint64_t opening_trials(const TrialSizes& sizes, TrialPrice price, std::uint64_t most);

/// Trials `first` to `first + count - 1`, all of one size.
struct Batch {
  std::uint64_t first = 0;
  std::uint64_t count = 0;
  const TrialSize* kind = nullptr;
  bool is_bound = false;
  bool resets = false;
};

/// Hands out batches so that each size gets its share of the work. They start short, so that a slow
/// solution gets through the tiny sizes soon, and grow until starting a process no longer counts.
class TrialSchedule {
 public:
  /// The sizes must outlive it. If there will be only `most` trials, the bounds are among them.
  /// They are numbered from `first`.
  TrialSchedule(const TrialSizes& sizes, std::uint64_t most, std::uint64_t first = 0);

  Batch next();
  /// Whether a batch of full size has been drawn, beside the bounds.
  bool has_reached_full_size() const { return has_reached_full_size_; }

 private:
  Batch next_drawn();
  double cost_with_oracle(const TrialSize& kind) const;

  const TrialSizes& sizes_;
  std::uint64_t bounds_at_;  ///< The number of trials before the bounds.
  std::size_t bounds_dealt_ = 0;
  std::vector<double> spent_;           ///< The work of each drawn size,
  std::vector<std::uint64_t> batches_;  ///< and the number of its batches.
  double total_ = 0;
  std::uint64_t dealt_;
  bool has_reached_full_size_ = false;
};

struct Trial {
  gen::Input input;
  bool is_full_size = false;
};

/// The input of a trial, which depends on nothing else. Nothing if the draw found none.
std::optional<Trial> draw_trial(const gen::Sampler::Draw& draw, std::int64_t longest,
                                const TrialSize& kind, std::uint64_t seed, std::uint64_t trial);

}  // namespace judge::stress
