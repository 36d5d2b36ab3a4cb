#pragma once

#include <string>
#include <string_view>

namespace judge::import {

/// Whether a statement is HTML, rather than text that happens to hold `<` and `>`.
bool is_html(std::string_view source);

enum class Formulas {
  WithPowers,  ///< Superscripts are kept as `10^5`.
  AsTex  ///< Formulas stand in `\(` and `\)`, and code in backticks. Buttons and menus are left
         ///< out.
};

/// With `Formulas::AsTex`, this line follows each preformatted block.
inline constexpr std::string_view end_of_block = "\x03";

/// The text that a browser would show, a block to a line. Throws a UserError without a place if
/// there are too many tags.
std::string html_to_text(std::string_view html, Formulas formulas = Formulas::WithPowers);

}  // namespace judge::import
