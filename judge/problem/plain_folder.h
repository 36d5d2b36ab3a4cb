#pragma once

// A folder of NAME.in files, with NAME.ans or NAME.out.

#include "judge/problem/problem.h"

namespace judge::problem {

/// Whether it, or a folder directly in it, holds such a file.
bool is_plain_folder(const fs::path& folder);

/// Adds those cases, and the checker and the interactor that lie beside them.
void read_plain_folder(Problem& problem);

}  // namespace judge::problem
