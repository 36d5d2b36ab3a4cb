#pragma once

// Python's and JavaScript's starters leave some types open. The statement decides them, always so
// that no legal input or answer is cut off.

#include <string_view>

#include "judge/import/examples.h"
#include "judge/problem/declarations.h"

namespace judge::import {

/// What a reader puts where the starter does not tell. An integer of unknown width is `long long`.
inline constexpr std::string_view open_number = "?number";  ///< An integer or a real.
inline constexpr std::string_view open_text = "?text";      ///< A string or a character.
inline constexpr std::string_view open_any = "?any";        ///< No type is stated.

/// Replaces the open types of a design class, or of one method, by what the examples show.
void settle_types(problem::Interface& interface, const Statement& statement);

/// Makes an `int` of each `long long` that the statement keeps within 32 bits: a parameter by its
/// constraints, and a result if it is reduced modulo 10^9 + 7 or is said to fit.
void narrow_integers(Binding& binding, const Statement& statement);

}  // namespace judge::import
