#pragma once

/// Puts a sentence that the grammar cannot read into words that it may. Each rule changes one
/// expression, whatever stands around it, so the rules combine: one names what "the elements" are
/// of, another knows that "no two are equal" means distinct.

#include <set>
#include <string>
#include <string_view>

#include "generators/signature.h"

namespace judge::import {

/// `names` are the parameters and what the lines define, such as the columns of a list. The result
/// is empty if no rule applies.
std::string reword(std::string_view sentence, const gen::Signature& signature,
                   const std::set<std::string>& names);

/// With "the answer" for a subject that is what the prose says to return. Empty for any other.
std::string with_answer_named(std::string_view sentence, std::string_view prose);

}  // namespace judge::import
