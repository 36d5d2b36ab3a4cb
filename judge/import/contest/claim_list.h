#pragma once

#include <vector>

#include "judge/import/contest/variables.h"

namespace judge::import::contest {

/// The sentences of all sections that may restrict the input, the listed constraints first.
std::vector<Claim> list_claims(const Sections& sections, const Proposal& proposal,
                               const Variables& variables);

}  // namespace judge::import::contest
