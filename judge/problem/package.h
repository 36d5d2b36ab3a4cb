#pragma once

// Kattis problem packages, in the legacy format and in that of 2025-09 with its drafts.

#include "judge/problem/problem.h"

namespace judge::problem {

bool is_package(const fs::path& folder);

/// Fills in a problem whose folder is a package. Throws a UserError if that is broken, or of a
/// type that cannot be judged.
void read_package(Problem& problem);

}  // namespace judge::problem
