#pragma once

/// Notices where the prose restricts the input, whether or not the grammar can read it.

#include <span>
#include <string>
#include <vector>

#include "judge/import/descriptions.h"
#include "judge/import/draft.h"

namespace judge::import {

/// Adds a line for each claim of the descriptions that is read and that the examples allow, if it
/// names a property that no line has, or states a bound that would be assumed.
void add_described_properties(ConstraintDraft& draft,
                              std::span<const InputDescription> descriptions);

/// The sentences that promise something about the input which no line of the draft seems to cover.
std::vector<std::string> find_promises(const ConstraintDraft& draft,
                                       std::span<const InputDescription> descriptions);

/// The descriptions that say "sorted" or "distinct" where no line does. A guess at the rest of such
/// a sentence easily leaves that one word out.
std::vector<std::string> find_lost_adjectives(const ConstraintDraft& draft,
                                              std::span<const InputDescription> descriptions);

}  // namespace judge::import
