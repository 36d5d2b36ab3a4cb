#pragma once

#include <cstdint>
#include <span>

#include "generators/model/cells.h"
#include "generators/model/shape.h"

namespace judge::gen {

/// Changes a draft, whose values are within their limits, until it keeps the totals, rules and
/// shapes too. True if it is then legal beyond doubt.
bool mend(Draft& draft);

/// Whether some shape doubts the input.
bool is_doubtful(const Model& model, const Input& input);

/// Scales a field's quantities until their sum is one that the box allows, if it limits that sum.
void fit_total(const Model& model, int field, const Box& box, const Palette& palette,
               Random& random, std::span<std::int64_t> values);

}  // namespace judge::gen
