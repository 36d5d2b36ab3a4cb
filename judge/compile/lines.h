#pragma once

#include <span>
#include <vector>

#include "judge/compile/program.h"
#include "judge/runtime/exchange.h"

namespace judge::compile {

/// For each call stack, the innermost line of the user's own file, or 0 if it has none. Time or a
/// crash inside the standard library so counts for the line that called it. The program must have
/// been built with line numbers. The stacks of one that is not native hold lines already.
std::vector<int> source_lines(const Program& program, std::span<const runtime::Stack> stacks);

}  // namespace judge::compile
