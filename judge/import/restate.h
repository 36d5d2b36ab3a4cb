#pragma once

/// Turns sentences that the grammar cannot read as they stand into lines that it can.

#include <string>
#include <vector>

#include "judge/import/draft.h"

namespace judge::import {

/// Replaces each line that is not enforced, if its clauses or the suggestions say all of it.
void restate_unread_lines(ConstraintDraft& draft);

/// Adds lines for what the prose promises, and returns the promises that are still to be listed:
/// those that no line enforces or repeats.
std::vector<std::string> enforce_promises(ConstraintDraft& draft,
                                          const std::vector<std::string>& promises);

}  // namespace judge::import
