#pragma once

// A problem that was made from a starter in another language may spell its signature a little
// differently from the site's starter for the solution's language. These find the solution's way.

#include <string_view>

#include "judge/base/text.h"
#include "judge/problem/declarations.h"
#include "judge/problem/kind.h"

namespace judge::compile {

/// The names that the first method may have, the best first. They include any in the source that
/// differ only in the capitals of an acronym: Rust's `min_hp` may be `minHp` or `minHP`.
Words method_names(const problem::CalledClass& called, std::string_view source);

/// The method with a C++ solution's own types where they hold the same values and C++ would not
/// convert: lists of `int` for lists of `long long`, characters for strings, and the reverse.
gen::Method with_own_types(gen::Method method, const problem::DeclaredClass& declared,
                           std::string_view source);

}  // namespace judge::compile
