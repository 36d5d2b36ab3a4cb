#include "judge/stress/search.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>
#include <utility>

#include "judge/base/parallel.h"
#include "judge/base/text.h"

namespace judge::stress {
namespace {

/// Hands out batches, and counts their results in the same order.
class BatchQueue {
 public:
  BatchQueue(const run::Services& services, const TrialSizes& sizes, const SearchLimits& limits)
      : services_(services),
        limits_(limits),
        schedule_(sizes, limits.most_trials, limits.first_trial) {}

  struct Job {
    Batch batch;
    std::stop_token unwanted;  ///< Its result is no longer needed.
  };

  std::optional<Job> next() {
    const std::scoped_lock lock(mutex_);
    if (promised_ >= limits_.most_trials && open_.empty()) make_up_for_left_out();
    if (closed_ || promised_ >= limits_.most_trials) return std::nullopt;
    if (promised_ + made_up_ > 0 && limits_.time_is_up.stop_requested()) return std::nullopt;
    Batch batch = schedule_.next();
    batch.count = std::min(batch.count, limits_.most_trials - promised_);
    promised_ += batch.count;
    next_trial_ = batch.first + batch.count;
    Slot& slot = open_[batch.first] = {.is_bound = batch.is_bound,
                                       .is_late = schedule_.has_reached_full_size()};
    if (fails_at_bound_) drop_if_needless(slot);
    return Job{batch, slot.unwanted.get_token()};
  }

  /// `trial` is the number of the batch's finding.
  void record(const Batch& batch, BatchResult tried, std::uint64_t trial) {
    const std::scoped_lock lock(mutex_);
    if (tried.finding && !batch.is_bound) close_from(batch.first + 1);
    if (tried.finding && batch.is_bound) {
      fails_at_bound_ = true;
      for (auto later = open_.upper_bound(batch.first); later != open_.end(); ++later) {
        drop_if_needless(later->second);
      }
    }
    open_.at(batch.first).result =
        SearchResult{std::move(tried.finding), trial, std::move(tried.counts)};
    while (!open_.empty() && open_.begin()->second.result && !search_.finding) {
      count(std::move(open_.extract(open_.begin()).mapped()));
    }
    const std::uint64_t drawn = batch.first - limits_.first_trial;
    if (search_.counts.run == 0 && drawn > schedule_tuning.hopeless_draws) close_from(0);
    services_.show_progress(counted(search_.counts.run, "case") + " passed");
  }

  void close() {
    const std::scoped_lock lock(mutex_);
    close_from(0);
  }

  SearchResult take() {
    SearchResult result = std::move(search_.finding || !at_bound_ ? search_ : *at_bound_);
    result.next_trial = next_trial_;
    return result;
  }

 private:
  struct Slot {
    bool is_bound = false;
    bool is_late = false;  ///< The drawn sizes had reached full size before it.
    std::stop_source unwanted;
    std::optional<SearchResult> result;
  };

  /// Called only when every batch has been counted, so that the cores' speeds do not matter.
  void make_up_for_left_out() {
    const std::uint64_t left_out = search_.counts.left_out();
    if (fails_at_bound_ || left_out / legality_tuning.most_draws_a_trial >= limits_.most_trials)
      return;
    promised_ -= left_out - std::exchange(made_up_, left_out);
  }

  /// For a slot that comes after a failure at the bounds.
  void drop_if_needless(Slot& slot) {
    if (slot.is_bound || slot.is_late) slot.unwanted.request_stop();
    closed_ = closed_ || slot.is_late;
  }

  /// Called in the order of the trials.
  void count(Slot slot) {
    if (at_bound_ && (slot.is_bound || slot.is_late)) return;
    search_.counts += slot.result->counts;
    if (!slot.result->finding) return;
    slot.result->counts = search_.counts;
    if (slot.is_bound) {
      at_bound_ = std::move(slot.result);
    } else {
      search_ = std::move(*slot.result);
    }
  }

  void close_from(std::uint64_t first) {
    closed_ = true;
    for (auto late = open_.lower_bound(first); late != open_.end(); ++late)
      late->second.unwanted.request_stop();
  }

  const run::Services& services_;
  const SearchLimits& limits_;
  TrialSchedule schedule_;
  std::mutex mutex_;
  std::map<std::uint64_t, Slot> open_;
  std::uint64_t promised_ = 0;
  std::uint64_t next_trial_ = 0;
  std::uint64_t made_up_ = 0;  ///< Trials that were left out, and so taken off `promised_`.
  bool closed_ = false;
  bool fails_at_bound_ = false;
  std::optional<SearchResult> at_bound_;  ///< As it stood at the first failure at the bounds.
  SearchResult search_;
};

struct NumberedTrials {
  Trials trials;
  std::vector<std::uint64_t> numbers;  ///< From 1.

  NumberedTrials take(std::span<const std::size_t> chosen) {
    NumberedTrials taken{.trials = {.isolation = trials.isolation}};
    for (const std::size_t i : chosen) {
      taken.trials.inputs.push_back(std::move(trials.inputs[i]));
      taken.trials.marks.push_back(trials.marks[i]);
      taken.numbers.push_back(numbers[i]);
    }
    return taken;
  }
};

/// The legal draws of a batch. Once the time is up, it ends after its first.
NumberedTrials draw_batch(const StressSetup& setup, const Batch& batch, std::uint64_t seed,
                          const std::stop_token& time_is_up, const std::stop_token& unwanted) {
  const gen::Sampler& sampler = *setup.domain().sampler;
  const gen::Sampler::Draw& draw = setup.steered_draw ? *setup.steered_draw
                                   : sampler.screen   ? sampler.screen->draw
                                                      : sampler.sample;
  NumberedTrials drawn;
  std::vector<gen::Input> unscreened;
  for (std::uint64_t i = 0; i < batch.count && !unwanted.stop_requested(); ++i) {
    if (drawn.trials.size() > 0 && time_is_up.stop_requested()) break;
    auto trial = draw_trial(draw, sampler.longest, *batch.kind, seed, batch.first + i);
    if (!trial) continue;
    drawn.trials.add(setup, trial->input, trial->is_full_size);
    drawn.numbers.push_back(batch.first + i + 1);
    if (sampler.screen) unscreened.push_back(std::move(trial->input));
  }
  drawn.trials.isolation = batch.is_bound ? run::Isolation::Process
                           : batch.resets ? run::Isolation::Reset
                                          : run::Isolation::Shared;
  if (unscreened.empty() && !setup.candidate.has_main) return drawn;

  std::vector<std::size_t> order(drawn.trials.size());
  std::iota(order.begin(), order.end(), 0);
  if (!unscreened.empty()) {
    const std::vector<bool> accepted = sampler.screen->accepts(unscreened);
    std::erase_if(order, [&](std::size_t i) { return !accepted[i]; });
  }
  if (setup.candidate.has_main) {  // A driver then seldom has to resize the file of the input.
    std::ranges::sort(order, {},
                      [&](std::size_t i) { return std::pair(drawn.trials.inputs[i].size(), i); });
  }
  return drawn.take(order);
}

/// Runs the trials until the time is up, and then just the one that was under way.
BatchResult run_trials(Tester& tester, const Trials& trials, const run::RunLimits& limits,
                       const std::stop_token& time_is_up, const std::stop_token& unwanted) {
  std::stop_source either;
  const auto stop = [&] { either.request_stop(); };
  const std::stop_callback on_time(time_is_up, stop);
  const std::stop_callback on_unwanted(unwanted, stop);
  BatchResult tried = tester.first_failure(trials, limits, any_failure, either.get_token());
  if (!tried.under_way) return tried;

  BatchResult last =
      tester.first_failure(trials.only(*tried.under_way), limits, any_failure, unwanted);
  tried.counts += last.counts;
  return {std::move(last.finding), *tried.under_way, std::move(tried.counts)};
}

}  // namespace

SearchResult search(const StressSetup& setup, const TrialSizes& sizes, std::uint64_t seed,
                    const SearchLimits& limits) {
  BatchQueue queue(setup.services, sizes, limits);
  const std::stop_callback on_stop(limits.stop, [&] { queue.close(); });
  const auto work = [&](int) {
    Tester tester(setup);
    while (const auto job = queue.next()) {
      const Batch& batch = job->batch;
      const auto [trials, numbers] =
          draw_batch(setup, batch, seed, limits.time_is_up, job->unwanted);
      BatchResult tried =
          run_trials(tester, trials, setup.task.run_limits(), limits.time_is_up, job->unwanted);
      const std::uint64_t trial = tried.finding ? numbers[tried.index] : 0;
      queue.record(batch, std::move(tried), trial);
    }
  };
  in_parallel(core_count(), work, [&] { queue.close(); });
  return queue.take();
}

SearchResult try_reuse(const StressSetup& setup, std::optional<gen::Size> only, std::uint64_t seed,
                       const std::stop_token& stop) {
  if (!setup.candidate.has_main || setup.takes_a_process_each()) return {};
  const TrialSize kind{.size = only.value_or(gen::Size::up_to(2))};
  const Batch batch{.count = schedule_tuning.reuse_trials, .kind = &kind};
  const auto [trials, numbers] = draw_batch(setup, batch, seed, stop, {});
  BatchResult tried =
      Tester(setup).first_failure(trials, setup.task.run_limits(), any_failure, stop);
  if (!tried.finding) return {};
  return {std::move(tried.finding), numbers[tried.index], std::move(tried.counts)};
}

bool ignores_its_seed(const gen::Sampler& generator) {
  gen::Random random(0);
  std::optional<gen::Input> last = generator.sample(random, {});
  bool has_changed = false;  // One that takes its seed from the clock changes once a second.
  for (int draw = 1; draw < schedule_tuning.seed_draws; ++draw) {
    std::optional<gen::Input> input = generator.sample(random, {});
    if (input != last && std::exchange(has_changed, true)) return false;
    last = std::move(input);
  }
  return true;
}

grade::Notes weigh_pass(const TrialCounts& counts, const grade::Coverage& stored,
                        SizeChoice sizes) {
  namespace note = grade::note;
  grade::Notes notes;
  grade::Coverage all = stored;
  all += counts.coverage;
  note_answers(all, false, notes);
  grade::note_left_out(counts.skipped, counts.run, notes);

  const std::uint64_t answered = counts.coverage.generated + counts.coverage.differing;
  if (counts.run < fewest_trials) {
    notes.emplace_back(note::FewTrials{.run = counts.run});
  } else if (answered > 0 && answered < fewest_compared) {
    notes.emplace_back(note::FewCompared{.compared = answered, .run = counts.run});
  }
  if (counts.full_size == 0 && !counts.full_size_is_illegal && sizes != SizeChoice::ByGenerator) {
    notes.emplace_back(note::NoneOfFullSize{.size_was_given = sizes == SizeChoice::Given});
  }
  if (counts.state_survives) notes.emplace_back(note::StateSurvives{});
  if (counts.unrepeatable > 0)
    notes.emplace_back(note::Unrepeatable{.trials = counts.unrepeatable});
  if (counts.oracle_timed_out) notes.emplace_back(note::OracleTimedOut{});
  return notes;
}

}  // namespace judge::stress
