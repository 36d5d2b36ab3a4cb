#pragma once

/// Steps that many shapes take to repair a draft.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "generators/model/shape.h"

namespace judge::gen {

/// Whether a shape should patch the tree or graph that the draft has, and not grow a new one.
/// Mutated and shrunk drafts always ask for that.
inline bool keeps_structure(const InputDraft& draft) {
  return draft.is_orderly && draft.branching == Branching::Random;
}

/// The value of an expression that names only global fields.
Number value_in(const Plan& plan, const Input& input, const Expr& expr);

/// The positions of the values, from the least value to the greatest. Ties go by position.
std::vector<std::size_t> ranking(std::span<const std::int64_t> values);

/// The least of the values that occur most often, and how often that is.
std::pair<std::int64_t, std::int64_t> commonest_value(std::vector<std::int64_t> values);

/// Legal values in the same order, of which no two are equal if there is room.
std::vector<std::int64_t> made_distinct(std::vector<std::int64_t> values, const LegalValues& legal);

/// Makes ascending values legal, and each at least `gap_before(position)` legal values above the
/// one before. Each moves as little as it can, and none does if there is no room.
void space_out(std::span<std::int64_t> values, const LegalValues& legal,
               const std::function<int(std::size_t)>& gap_before);

/// The legal values of two leaves and all those between them. Options are ignored.
LegalValues legal_hull(const InputDraft& draft, FieldId a, FieldId b);

}  // namespace judge::gen
