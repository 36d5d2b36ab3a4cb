#pragma once

/// Families of inputs that keep their character at any size: what `judge hunt` searches over.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generators/draw/distribution.h"
#include "generators/model/shape.h"
#include "generators/random.h"
#include "generators/value.h"

namespace judge::gen {

/// What a pattern says of one field of the input.
struct FieldPattern {
  /// From 0 to 1. For a length, its share of the scale; for a scalar, its place in its range.
  double amount = 1;
  bool is_logarithmic = false;  ///< Half of `amount` then means half of the digits.
  /// For elements and characters. A scalar takes its `snap`, and one that stands in for a length
  /// is negative if this `is_inverted`.
  Distribution values;

  friend bool operator==(const FieldPattern&, const FieldPattern&) = default;
};

struct Pattern {
  PerField<FieldPattern> fields;
  Branching branching = Branching::Random;
  bool is_orderly = true;      ///< Ties and node labels follow position rather than chance.
  bool shares_values = false;  ///< Later arguments take their values from the first.
  std::uint64_t seed = 0;

  friend bool operator==(const Pattern&, const Pattern&) = default;
};

/// The patterns of one problem. Immutable, and safe to share between threads.
class Patterns {
 public:
  /// Turns an input of the model into one of the problem: a design class's calls, or text.
  using Convert = std::function<std::optional<Input>(Input)>;

  explicit Patterns(std::shared_ptr<const Plan> plan, Convert convert = {});

  /// One of each kind that is known to be slow for some solutions, the uniform one first.
  std::vector<Pattern> starts() const;
  Pattern random(Random& random) const;
  /// A neighbour: one to three things changed, mostly by a little.
  Pattern mutate(const Pattern& pattern, Random& random) const;

  /// A legal input whose lengths are their shares of `scale`, within their bounds. The same
  /// arguments give the same input. Nothing if the pattern allows none.
  std::optional<Input> build(const Pattern& pattern, std::int64_t scale) const;
  /// "dungeon[i][j] falling by row, at most 0".
  std::string describe(const Pattern& whole) const;
  /// The same patterns, with each input passed through `change` last.
  Patterns followed_by(Convert change) const;

 private:
  /// Without the choices that make no difference.
  Pattern simplified(Pattern pattern) const;
  bool is_number(FieldId field) const;
  void mutate_number(Pattern& pattern, FieldId field, Random& random) const;

  std::shared_ptr<const Plan> plan_;
  Convert convert_;
  std::vector<FieldId> sizes_;
  std::vector<FieldId> scalars_;
  std::vector<FieldId> varying_;
  bool has_branching_ = false;
};

}  // namespace judge::gen
