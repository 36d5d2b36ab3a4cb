#pragma once

#include <cstddef>
#include <optional>

#include "judge/problem/case_syntax.h"
#include "judge/problem/cases.h"

namespace judge::problem {

/// How many values an input has.
std::size_t arity(const gen::Signature& signature);

/// Gives a written case the types of a signature, and leaves its name and place empty. With a
/// `domain`, rows that its constraints make equally long must be so. Throws a TextError.
Case type_case(WrittenCase written, const gen::Signature& signature, std::optional<int> in_place,
               const gen::Domain* domain);

}  // namespace judge::problem
