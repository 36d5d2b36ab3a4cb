#pragma once

/// A line may use a name that no parameter or line gives: `matrix` for `mat`, an `n` that only the
/// prose defines, the columns of a list. Each meaning is tried, and the examples choose.

#include "judge/import/draft.h"

namespace judge::import {

/// Where several meanings fit and differ, the line stays unread, and one becomes its `nearest`.
void bind_unknown_names(ConstraintDraft& draft);

/// Counts the columns of a list from 0, if the lines count them from 1 and so pass the last.
void renumber_columns(ConstraintDraft& draft);

/// `a[1]` is the first element of a list that the prose calls 1-indexed.
void renumber_from_one(ConstraintDraft& draft);

}  // namespace judge::import
