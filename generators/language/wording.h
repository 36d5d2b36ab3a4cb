#pragma once

/// What a line may say beside its constraint, and other words for what the grammar reads.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "generators/language/line.h"

namespace judge::gen {

using TokenList = std::vector<Token>;

// wording.cpp

/// The line as it stands, then without its asides, then also in the grammar's own words and their
/// order. Each means the same, and differs from the one before.
std::vector<TokenList> plainer_wordings(TokenList tokens, const Model& model,
                                        const NameTable& names);
/// Wherever `match` gives words, they replace the tokens that it took. It has to take at least one.
TokenList rewrite_tokens(const TokenList& tokens,
                         const std::function<std::optional<std::string>(Cursor&)>& match);

// asides.cpp

TokenList without_asides(const TokenList& tokens, const NameTable& names);

// remarks.cpp

/// A sentence that restricts nothing: a tolerance, a permission, an instruction.
bool read_remark(LineParser& line);

}  // namespace judge::gen
