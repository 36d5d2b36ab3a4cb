#pragma once

#include <optional>

#include "generators/language/line.h"

namespace judge::gen {

/// "is guaranteed to fit in a 32-bit integer": the values of that type, which is signed unless the
/// line says otherwise.
std::optional<Range> read_width(LineParser& line);

}  // namespace judge::gen
