#pragma once

/// What a line may say beside its constraint, and other words for what the grammar reads.

#include <string_view>
#include <vector>

#include "generators/language/line.h"

namespace judge::gen {

// wording.cpp

/// The line as it stands, then without its asides, then also in the grammar's own words. Each means
/// the same, and differs from the one before.
std::vector<std::vector<Token>> plainer_wordings(std::vector<Token> tokens, const Model& model,
                                                 const NameTable& names);

// remarks.cpp

/// A sentence that restricts nothing: a tolerance, a permission, an instruction.
bool read_remark(LineParser& line);

}  // namespace judge::gen
