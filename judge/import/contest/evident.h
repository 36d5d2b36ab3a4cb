#pragma once

/// What a statement says only in passing. It is enforced where every sample bears it out.

#include "generators/layout/seen.h"
#include "judge/import/contest/checked_lines.h"

namespace judge::import::contest {

/// Trees, permutations and distinct values that the story mentions.
void add_evident_properties(const Sections& sections, const Variables& variables,
                            CheckedLines& lines);

/// Lengths, signs, alphabets and small sets of numbers that no line gives yet.
void add_evident_bounds(const Sections& sections, const Variables& variables,
                        const std::vector<gen::SeenValues>& seen, CheckedLines& lines);

}  // namespace judge::import::contest
