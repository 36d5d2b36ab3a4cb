#pragma once

// Moving through tokens bracket by bracket, for readers that skim a source.

#include <initializer_list>
#include <span>
#include <string_view>

#include "judge/problem/cpp_tokens.h"

namespace judge::problem {

using Tokens = std::span<const CppToken>;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

/// The text of a token, and nothing past the end.
std::string_view text_at(Tokens tokens, std::size_t i);

/// The index after the token at `i` or, if that opens a bracket, after the one that closes it.
std::size_t step(Tokens tokens, std::size_t i);

/// The first of `stops` from `i` on that is in no bracket, angle brackets included, or the end.
std::size_t seek(Tokens tokens, std::size_t i, std::initializer_list<std::string_view> stops);

/// What lies in the bracket that opens at `i`.
Tokens inside(Tokens tokens, std::size_t i);

}  // namespace judge::problem
