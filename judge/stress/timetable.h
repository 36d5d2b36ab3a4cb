#pragma once

// Which trials a stress test runs. It follows from the problem alone, and never from the clock.

#include <cstdint>
#include <optional>
#include <vector>

#include "generators/domain.h"
#include "judge/base/units.h"

namespace judge::stress {

/// One of the sizes that trials come in.
struct Rung {
  gen::Size size;     ///< One trial in four ignores its spread.
  bool vary = false;  ///< One trial in three has exactly that size, and the rest up to it.
  double share = 1;   ///< Of the work.
  double cost = 1;    ///< Of one trial, in input elements.
};

/// How many inputs of a length to look at. Long ones take long to make, and are much alike.
inline int draws_at(std::int64_t length) { return length > 200 ? 1 : 4; }

/// Every length up to 6, then ever fewer, and `longest` itself.
std::vector<std::int64_t> lengths_up_to(std::int64_t longest);

/// From length 1 to full size. Lengths up to 6 get half of the work, and so most of the trials.
/// Full size gets a fifth. If `only` is given, there is that one rung.
std::vector<Rung> make_ladder(const gen::Domain& domain, std::optional<gen::Size> only,
                              Duration overhead);

/// Trials `first` to `first + count - 1`, all of one rung.
struct Batch {
  std::uint64_t first = 0;
  std::uint64_t count = 0;
  std::size_t rung = 0;
};

/// Deals batches so that each rung gets its share. They start short, so that a slow solution gets
/// through the tiny sizes soon, and grow until starting a process no longer counts.
class Timetable {
 public:
  explicit Timetable(std::vector<Rung> ladder);

  Batch next();

 private:
  std::vector<Rung> ladder_;
  std::vector<double> spent_;
  double total_ = 0;
  std::uint64_t dealt_ = 0;
};

/// The input of a trial, which depends on nothing else. Nothing if the draw found none.
std::optional<gen::Input> draw_trial(const gen::Domain& domain, const Rung& rung,
                                     std::uint64_t seed, std::uint64_t trial);

}  // namespace judge::stress
