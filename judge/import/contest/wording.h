#pragma once

/// Whether the words of a sentence restrict the input, whatever they say of it.

#include <string_view>

#include "judge/import/contest/phrases.h"

namespace judge::import::contest {

/// "It is guaranteed that", and the like.
bool is_guarantee(std::string_view text);
/// It is on how the input is spelled or named, or it only allows something.
bool is_harmless(std::string_view text);
/// A remark that tells what a value means: "If t=1, the lamp is switched on".
bool is_explanation(std::string_view text);

/// Whether what the phrases left of a sentence restricts nothing.
bool is_exhausted(const Sentence& sentence, Claim::Source source, bool is_promise);

}  // namespace judge::import::contest
