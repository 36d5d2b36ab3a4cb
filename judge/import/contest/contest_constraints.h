#pragma once

#include "judge/import/constraints.h"
#include "judge/import/contest/proposal.h"

namespace judge::import::contest {

/// The lines for all that a statement claims of its input, checked against the examples of the
/// `binding`, whose layout is `chosen`. What no line bounds is kept to what the samples show.
Constraints find_constraints(const Sections& sections, const Proposal& proposal,
                             const ChosenLayout& chosen, const Statement& statement,
                             const Binding& binding);

}  // namespace judge::import::contest
