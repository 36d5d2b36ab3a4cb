#pragma once

// The functions that a problem speaks of, in whichever language.

#include <string>
#include <string_view>
#include <vector>

#include "judge/import/starter/starter.h"

namespace judge::import {

struct FunctionMention {
  /// Its types are those of a declaration in the manner of C++ or Java, and otherwise empty.
  problem::DeclaredMethod function;
  bool is_declared = false;  ///< It starts a line of one of the starter's comments.
};

/// The comments of a starter, without their marks.
std::string comments_of(std::string_view starter, const StarterLanguage& language);

/// Each name that parentheses follow in the starter or the statement, but for the methods of
/// `own`. The declared ones come first, spelled as the statement has them.
std::vector<FunctionMention> find_mentions(const Statement& statement, std::string_view starter,
                                           const StarterLanguage& language,
                                           const problem::Interface& own);

}  // namespace judge::import
