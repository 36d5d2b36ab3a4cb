#pragma once

#include "generators/language/line.h"

namespace judge::gen {

/// `queries[i] is [1, l, r] or [2, i, x]`: rows whose first number says what the others are. Each
/// name becomes a column that only the rows of its kind have. The kinds may come on several lines.
bool read_tagged_rows(LineParser& line);

}  // namespace judge::gen
