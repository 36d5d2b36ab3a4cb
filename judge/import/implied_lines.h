#pragma once

#include "judge/import/draft.h"

namespace judge::import {

/// Puts a shape in place of arithmetic that says the same, but that generation seldom meets.
void restate_as_shapes(ConstraintDraft& draft);

/// Adds what a line says beyond its words in this statement. "No cycles" says more of undirected
/// edges than of directed ones, and words with single spaces between them have none around them.
void add_implied_lines(ConstraintDraft& draft);

}  // namespace judge::import
