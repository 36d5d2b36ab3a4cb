#pragma once

/// Families of inputs that keep their character at any size: what `judge hunt` searches over.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generators/draw/texture.h"
#include "generators/model/shape.h"
#include "generators/random.h"
#include "generators/value.h"

namespace judge::gen {

/// What a pattern says of one field of the input.
struct Gene {
  /// From 0 to 1. For a length, its share of the scale; for a scalar, its place in its range.
  double amount = 1;
  bool is_logarithmic = false;  ///< Half of `amount` then means half of the digits.
  /// For elements and characters. A scalar takes its `snap`, and one that stands in for a length
  /// is negative if this `is_inverted`.
  Texture texture;

  friend bool operator==(const Gene&, const Gene&) = default;
};

struct Pattern {
  std::vector<Gene> genes;  ///< By field of the model.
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
  using Finish = std::function<std::optional<Input>(Input)>;

  explicit Patterns(std::shared_ptr<const Model> model, Finish finish = {});

  /// One of each kind that is known to hurt, the uniform one first.
  std::vector<Pattern> starts() const;
  Pattern random(Random& random) const;
  /// A neighbour: one to three genes changed, mostly by a little.
  Pattern mutate(const Pattern& pattern, Random& random) const;

  /// A legal input whose lengths are their shares of `scale`, within their bounds. The same
  /// arguments give the same input. Nothing if the pattern allows none.
  std::optional<Input> build(const Pattern& pattern, std::int64_t scale) const;
  /// "dungeon[i][j] falling by row, at most 0".
  std::string describe(const Pattern& whole) const;

 private:
  /// Without the genes that make no difference.
  Pattern essence(Pattern pattern) const;
  bool is_number(int field) const;
  void mutate_number(Pattern& pattern, int field, Random& random) const;

  std::shared_ptr<const Model> model_;
  Finish finish_;
  std::vector<int> sizes_;
  std::vector<int> scalars_;
  std::vector<int> textured_;
  bool has_branching_ = false;
};

}  // namespace judge::gen
