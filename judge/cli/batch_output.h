#pragma once

// What `batch` and `merge` share.

#include "judge/batch/merge.h"
#include "judge/cli/context.h"

namespace judge::cli {

inline const Option csv_option{"--csv", "FILE",
                               "Write the results as a table for a spreadsheet too"};

/// Writes the CSV if that was asked for, and prints the lines or their summary.
void present(Context& context, const batch::Results& results);

}  // namespace judge::cli
