#pragma once

/// Rows whose length follows from their position, as those of a triangle do.

#include "generators/model/builder.h"

namespace judge::gen {

/// The expression with `position` in place of its index.
Expr at_position(const Expr& expr, const Expr& position);

/// States that row `i` of an argument, counted from 0, has `length` elements or letters. The length
/// has to rise or fall steadily with `i`.
void state_row_lengths(ModelBuilder& builder, FieldId row, const Expr& length);

}  // namespace judge::gen
