#include "judge/stress/search.h"

#include <algorithm>
#include <map>
#include <mutex>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/parallel.h"
#include "judge/base/text.h"

namespace judge::stress {
namespace {

/// So many draws without one legal input mean that there will be none.
constexpr std::uint64_t hopeless_draws = 20'000;

/// Deals batches, and counts their results in the order in which they were dealt.
class Dealer {
 public:
  Dealer(const grade::Court& court, const std::vector<Rung>& ladder,
         std::optional<std::uint64_t> most)
      : court_(court), ladder_(ladder), timetable_(ladder), most_(most.value_or(UINT64_MAX)) {}

  struct Turn {
    Batch batch;
    std::stop_token stop;
  };

  std::optional<Turn> next() {
    const std::scoped_lock lock(mutex_);
    if (closed_ || promised_ >= most_) return std::nullopt;
    Batch batch = timetable_.next();
    batch.count = std::min(batch.count, most_ - promised_);
    promised_ += batch.count;
    return Turn{batch, open_[batch.first].stop.get_token()};
  }

  /// `trial` is the number of the round's finding.
  void record(const Batch& batch, Round round, std::uint64_t trial) {
    const std::scoped_lock lock(mutex_);
    if (round.finding) close_from(batch.first + 1);
    open_.at(batch.first).result = Result{std::move(round), trial, ladder_[batch.rung].size.length};
    while (!open_.empty() && open_.begin()->second.result && !search_.finding) {
      Result done = std::move(*open_.extract(open_.begin()).mapped().result);
      search_.tally += done.round.tally;
      search_.finding = std::move(done.round.finding);
      search_.trial = done.trial;
      if (done.round.tally.run > 0) search_.longest = std::max(search_.longest, done.length);
    }
    if (search_.tally.run == 0 && batch.first > hopeless_draws) close_from(0);
    court_.report_status(counted(search_.tally.run, "case") + " passed");
  }

  void close() {
    const std::scoped_lock lock(mutex_);
    close_from(0);
  }

  Search take() { return std::move(search_); }

 private:
  struct Result {
    Round round;
    std::uint64_t trial;
    std::int64_t length;
  };
  struct Slot {
    std::stop_source stop;
    std::optional<Result> result;
  };

  void close_from(std::uint64_t first) {
    closed_ = true;
    for (auto late = open_.lower_bound(first); late != open_.end(); ++late)
      late->second.stop.request_stop();
  }

  const grade::Court& court_;
  const std::vector<Rung>& ladder_;
  Timetable timetable_;
  std::uint64_t most_;
  std::mutex mutex_;
  std::map<std::uint64_t, Slot> open_;
  std::uint64_t promised_ = 0;
  bool closed_ = false;
  Search search_;
};

}  // namespace

Search search(const grade::Court& court, const Panel& panel, const std::vector<Rung>& ladder,
              std::uint64_t seed, std::optional<std::uint64_t> most, const std::stop_token& stop) {
  Dealer dealer(court, ladder, most);
  const std::stop_callback on_stop(stop, [&] { dealer.close(); });
  const Wanted any = [](const grade::Execution&) { return true; };
  const auto work = [&](int) {
    Tester tester(court, panel);
    while (const auto turn = dealer.next()) {
      const Batch& batch = turn->batch;
      Trials trials;
      std::vector<std::uint64_t> numbers;
      for (std::uint64_t i = 0; i < batch.count && !turn->stop.stop_requested(); ++i) {
        const auto input =
            draw_trial(*court.problem().domain, ladder[batch.rung], seed, batch.first + i);
        if (!input) continue;
        trials.add(panel, *input);
        numbers.push_back(batch.first + i + 1);
      }
      Round round = tester.first_failure(trials, court.allowance(), any, turn->stop);
      const std::uint64_t trial = round.finding ? numbers[round.index] : 0;
      dealer.record(batch, std::move(round), trial);
    }
  };
  in_parallel(core_count(), work, [&] { dealer.close(); });
  return dealer.take();
}

}  // namespace judge::stress
