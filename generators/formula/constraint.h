#pragma once

/// A formula as a constraint: what the rest of `generators` uses of this folder.

#include "generators/language/line.h"
#include "generators/model/shape.h"

namespace judge::gen::logic {

/// A whole line of logic, or of English that translates to it.
bool read_formula_line(LineParser& line);

/// Whether the shape is a formula. Those can be checked with a plan that has only its model.
bool is_formula(const Shape& shape);

}  // namespace judge::gen::logic
