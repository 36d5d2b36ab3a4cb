#pragma once

/// The ways to make an input simpler. A move need not give a legal or a simpler input: `simpler`
/// repairs each, and passes on only those that are both.

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "generators/domain.h"
#include "generators/model/plan.h"
#include "generators/shrink/order.h"

namespace judge::gen {

/// The input that is being simplified.
struct Original {
  std::shared_ptr<const Plan> plan;
  Input input;
  Box box;  ///< Its global quantities.
  Complexity complexity;
  bool is_ambiguous = false;
};

struct EditedInput {
  Input input;
  FieldId variable = no_field;  ///< The one that was changed on purpose. Others are fitted to it.
};

/// So many moves of one kind, made on demand. A move that would change nothing gives nothing.
struct MoveSet {
  std::size_t count = 0;
  std::function<std::optional<EditedInput>(std::size_t)> make;
};

/// Each of these lists its moves largest change first. They refer to the original, which must
/// outlive them.
std::vector<MoveSet> large_cuts(const Original& original);
std::vector<MoveSet> whole_value_moves(const Original& original);
std::vector<MoveSet> small_cuts(const Original& original);
std::vector<MoveSet> single_value_moves(const Original& original);
/// The small cuts that only a design class has.
std::vector<MoveSet> call_cuts(const Original& original);

/// The small cuts that keep the strings of one field within their patterns.
std::vector<MoveSet> pattern_cuts(const Original& original, FieldId id);

/// See Shrinker::simpler.
Candidates simpler(std::shared_ptr<const Plan> plan, const Input& input, Bookmark from);

}  // namespace judge::gen
