#pragma once

// Which family to try next, and at which size. It runs nothing.
//
// Each rung of a ladder of sizes keeps its own ranking and breeds from it. Small rungs try
// thousands of families, and their best move up, where growth tells. A rung on which some run was
// cut off can rank no more, so its time goes to the rungs below.

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_set>
#include <vector>

#include "judge/base/units.h"
#include "judge/hunt/family.h"

namespace judge::hunt {

/// A family, and what is known of it.
struct Candidate {
  Family family;
  /// By rung: nothing if it was not tried there, and 0 if it has no score.
  std::vector<std::optional<double>> scores;
  std::optional<int> cut_at;  ///< The lowest rung on which it was cut off.
};

struct Trial {
  int rung = 0;
  std::shared_ptr<Candidate> candidate;
};

/// For one thread at a time.
class Pool {
 public:
  Pool(const Breeder& breeder, const std::vector<Rung>& ladder);

  int top() const { return static_cast<int>(levels_.size()) - 1; }
  std::int64_t scale(int rung) const { return levels_[rung].rung.scale; }

  /// The rung that is furthest behind its share of the time. Nothing if none can tell any more.
  std::optional<int> neediest(bool with_top) const;
  void charge(int rung, Duration time) { levels_[rung].spent += time; }

  /// A family from a neighbouring rung, a start, a mutant or a new one.
  Trial propose(int rung, gen::Random& random);
  /// False if the rung has seen an input with this hash before.
  bool is_new(int rung, std::size_t hash) { return levels_[rung].seen.insert(hash).second; }
  void record(const Trial& trial, double score, bool cut_off);

  /// The highest rung below every one on which a run was cut off; -1 if there is none.
  int front() const;
  /// The highest score on a rung; 0 if it has none.
  double record_score(int rung) const;
  std::optional<Family> champion(int rung) const;
  /// What promises most at full size, as judged on the highest rung below any cut-off. That is the
  /// incumbent, if there is one and nothing is clearly better.
  std::optional<Family> favourite(const Candidate* incumbent) const;

 private:
  using Entry = std::shared_ptr<Candidate>;

  struct Level {
    Rung rung;
    std::vector<Entry> ranking;  ///< The best, from the first down.
    std::unordered_set<std::size_t> seen;
    std::size_t starts_tried = 0;
    Duration spent{};
    bool is_saturated = false;  ///< A run was cut off here.
  };

  int nursery() const;
  Entry suspect() const;
  double promise(const Candidate& candidate, int rung) const;
  Entry most_promising(int rung, std::size_t among, std::optional<int> untried_at) const;
  Entry immigrant(int rung, gen::Random& random) const;
  Entry next_start(int rung);
  Entry enter(Family family) const;

  const Breeder* breeder_;
  std::vector<Level> levels_;
  std::vector<Entry> starts_;
};

}  // namespace judge::hunt
