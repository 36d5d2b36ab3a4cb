#include "judge/stress/shrink.h"

#include <algorithm>
#include <exception>

#include <fmt/core.h>
#include <rapidcheck/shrinkable/Create.h>
#include <rapidcheck/shrinkable/Operations.h>

#include "judge/grade/encoding.h"
#include "judge/stress/tree.h"

namespace judge::stress {
namespace {

/// A timeout on an input this small is an endless loop, which a tenth of the limit shows as well.
constexpr std::size_t tiny_input_bytes = 400;
constexpr std::size_t most_bytes_at_once = 1 << 18;

std::string without_digits(std::string text) {
  std::erase_if(text, [](char c) { return (c >= '0' && c <= '9') || c == '-'; });
  return text;
}

/// One walk down a tree whose nodes are failures: a node's children are those of its simpler inputs
/// that fail too.
class Descent {
 public:
  Descent(const grade::Court& court, const Panel& panel, Tester& tester, grade::Allowance allowance,
          std::stop_token stop)
      : court_(court),
        panel_(panel),
        tester_(tester),
        allowance_(allowance),
        stop_(std::move(stop)) {}

  Shrunk from(const Finding& start) {
    const Wanted alike = [&](const grade::Execution& other) {
      return same_way(start.outcome, other);
    };
    const auto tree = rc::shrinkable::shrinkRecur(start, [&](const Finding& parent) {
      const gen::Input input = grade::decode_input(parent.test.input);
      const gen::Domain& domain = *court_.problem().domain;
      court_.report_status("shrinking: " + domain.extent(input).description);
      return sequence_of<Finding>([&, candidates = domain.simpler(input)]() mutable {
        return guarded_next(candidates, alike);
      });
    });
    auto [smallest, steps] = rc::shrinkable::findLocalMin(
        tree, [](const Finding& child) { return child.history.empty(); });
    if (error_) std::rethrow_exception(error_);
    return {std::move(smallest), static_cast<int>(steps), tally_.run, !exhausted()};
  }

 private:
  bool exhausted() const {
    return stop_.stop_requested() || tally_.run >= most_candidates ||
           tally_.timeouts >= most_timeouts;
  }

  /// RapidCheck takes an exception for the end of a sequence, which would pass for a minimum.
  std::optional<Finding> guarded_next(gen::Candidates& candidates, const Wanted& wanted) {
    try {
      return next(candidates, wanted);
    } catch (...) {
      error_ = std::current_exception();
      return std::nullopt;
    }
  }

  /// Tries the candidates in order, more at once the longer none fails.
  std::optional<Finding> next(gen::Candidates& candidates, const Wanted& wanted) {
    const bool each_is_costly = panel_.overhead > Duration(100);
    for (std::size_t stride = each_is_costly ? 1 : 16; !exhausted();
         stride *= each_is_costly ? 1 : 2) {
      Trials trials;
      for (std::size_t bytes = 0; trials.size() < stride && bytes < most_bytes_at_once;) {
        const std::optional<gen::Input> candidate = candidates();
        if (!candidate) break;
        trials.add(panel_, *candidate);
        bytes += trials.inputs.back().size();
      }
      if (trials.size() == 0) break;
      Round round = tester_.first_failure(trials, allowance_, wanted, stop_);
      tally_ += round.tally;
      if (round.finding) return std::move(round.finding);
    }
    return std::nullopt;
  }

  const grade::Court& court_;
  const Panel& panel_;
  Tester& tester_;
  grade::Allowance allowance_;
  std::stop_token stop_;
  Tally tally_;
  std::exception_ptr error_;
};

}  // namespace

bool same_way(const grade::Execution& first, const grade::Execution& second) {
  return first.verdict == second.verdict &&
         (first.verdict != Verdict::RE ||
          without_digits(first.message) == without_digits(second.message));
}

grade::Allowance allowance_near(const grade::Court& court, const grade::Execution& failure) {
  grade::Allowance allowance = court.allowance();
  if (failure.verdict == Verdict::WA || failure.verdict == Verdict::RE) {
    allowance.time = std::min(allowance.time, 4 * failure.cpu + std::chrono::milliseconds(200));
  }
  return allowance;
}

Shrunk shrink(const grade::Court& court, const Panel& panel, Tester& tester, Finding finding,
              const std::stop_token& stop) {
  if (!finding.history.empty()) return {std::move(finding)};
  grade::Allowance allowance = allowance_near(court, finding.outcome);
  const bool hangs =
      finding.outcome.verdict == Verdict::TLE && finding.test.input.size() <= tiny_input_bytes;
  if (hangs) allowance.time = std::min(allowance.time, allowance.time / 10 + 4 * panel.overhead);
  Shrunk shrunk = Descent(court, panel, tester, allowance, stop).from(finding);
  if (!hangs || shrunk.steps == 0) return shrunk;

  Trials last;
  last.add(panel, grade::decode_input(shrunk.finding.test.input));
  const Wanted times_out = [](const grade::Execution& run) { return run.verdict == Verdict::TLE; };
  Round round = tester.first_failure(last, court.allowance(), times_out, {});
  if (!round.finding) return {std::move(finding), 0, shrunk.tried};  // It was only slow after all.
  shrunk.finding = std::move(*round.finding);
  return shrunk;
}

}  // namespace judge::stress
