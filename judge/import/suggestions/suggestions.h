#pragma once

/// What a sentence that the grammar cannot read may mean. Its words suggest constraint lines, and
/// the examples choose among them. Each file of this folder has the suggestions of one subject, and
/// suggestions.cpp lists the files.

#include <string>
#include <string_view>
#include <vector>

#include "generators/signature.h"
#include "judge/import/parameter_types.h"

namespace judge::import {

struct Suggestion {
  /// A regular expression that is looked for in the sentence. It has to be narrow enough that the
  /// lines say all that such a sentence says.
  std::string_view words;
  /// One to a line. `@` is a parameter, `#` is another, and `\1` is a group of `words`.
  std::string_view lines;
  TypeTest first = nullptr;   ///< What `@` may be, if the lines have it.
  TypeTest second = nullptr;  ///< What `#` may be, if the lines have it.
  /// A regular expression that the statement's prose must match, where the words depend on it.
  std::string_view prose = {};
};
using Suggestions = std::vector<Suggestion>;

/// Constraint lines that together may say what one sentence says.
using Restatement = std::vector<std::string>;

/// The likeliest come first: earlier suggestions, and the parameters that the sentence names.
std::vector<Restatement> suggest_restatements(std::string_view sentence,
                                              const gen::Signature& signature,
                                              std::string_view prose = {});

}  // namespace judge::import
