#pragma once

/// For a sentence that is not understood, the nearest line that is, as a model for rewording it.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "generators/signature.h"
#include "judge/import/parameter_types.h"

namespace judge::import {

/// A line as docs/constraints.md teaches it.
struct CanonicalForm {
  /// `@` is a parameter and `#` another. LOW and HIGH are the sentence's own bounds, and METHOD is
  /// a method that it names.
  std::string_view line;
  std::string_view hints;  ///< Words that a sentence with this meaning may have, beside the line's.
  TypeTest first = nullptr;
  TypeTest second = nullptr;
};

std::span<const CanonicalForm> canonical_forms();

/// A suggestion that fits the sentence's words, or else the form that shares the most words with
/// it, in this problem's names. It is read beside the `enforced` lines, but need not be true.
std::optional<std::string> nearest_form(std::string_view sentence, const gen::Signature& signature,
                                        std::span<const std::string> enforced);

/// The form with the names and bounds that suit the sentence best. Nothing if no parameter fits.
std::optional<std::string> fill_form(const CanonicalForm& form, std::string_view sentence,
                                     const gen::Signature& signature);

}  // namespace judge::import
