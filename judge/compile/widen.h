#pragma once

// A solution with 64-bit integers in place of its 32-bit ones gives the answers that it would
// otherwise wrap round. The rewriting is by tokens, so the result may not compile, or may be wrong.

#include <string>
#include <string_view>

#include "judge/problem/problem.h"

namespace judge::compile {

/// C++ source with its 32-bit types and its plain integer literals widened.
std::string widen_integers(std::string_view source);

/// The problem whose signature such a source implements.
problem::Problem with_wide_signature(problem::Problem problem);

}  // namespace judge::compile
