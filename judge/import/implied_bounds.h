#pragma once

#include "judge/import/draft.h"

namespace judge::import {

/// Where a bound would be assumed, adds one that the other lines or the prose imply, if the
/// examples agree.
void derive_missing_bounds(ConstraintDraft& draft);

}  // namespace judge::import
