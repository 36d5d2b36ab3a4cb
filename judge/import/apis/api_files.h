#pragma once

// The files that a plan becomes.

#include <string>
#include <string_view>

#include "generators/signature.h"
#include "judge/import/apis/api_language.h"
#include "judge/import/apis/api_plan.h"

namespace judge::import {

/// With each "@NAME@" that is among the words replaced, also within what replaces it.
std::string with_words(std::string_view text, const ApiWords& words);

/// The plan's words, with "@1@" and each hidden value's word standing for one of the `names` of a
/// case's values, and each function's for its name.
ApiWords words_of_plan(const ApiPlan& plan, const Words& names);

/// These take the signature that the plan's cases have come to.
std::string api_file_text(const ApiPlan& plan, const gen::Signature& signature,
                          const ApiLanguage& language);
/// A kind's checker or predicate.
std::string helper_text(std::string_view code, const ApiPlan& plan,
                        const gen::Signature& signature);
/// A solution whose method has `body`.
std::string answer_file_text(std::string_view body, const ApiPlan& plan,
                             const gen::Signature& signature);

}  // namespace judge::import
