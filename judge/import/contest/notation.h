#pragma once

/// Contest statements write their formulas in TeX, and a browser copies them in other ways again.
/// All become one plain notation, in which a formula has no spaces: `1<=a[i,j]<=2*10^5`.

#include <string>
#include <string_view>

namespace judge::import::contest {

// tex.cpp

/// A saved page with the source of each formula in place of what KaTeX or MathJax made of it.
std::string without_typesetting(std::string_view html);
/// Text whose formulas are TeX, or have typographic signs, in the plain notation.
std::string in_plain_notation(std::string_view text);

// copied.cpp

/// Whether the text was copied from a page that KaTeX had typeset.
bool is_copied_from_katex(std::string_view text);
/// Whether such a copy has lost or gained spaces at the ends of its lines, which tell its parts
/// apart.
bool has_changed_line_ends(std::string_view text);
/// KaTeX gives each formula twice: a symbol to a line, and then with a line for each subscript and
/// superscript. This leaves it once, in TeX.
std::string from_copied_katex(std::string_view text);
/// In such a copy, nothing marks the end of a sample. This is where words or a formula first come.
std::size_t start_of_copied_prose(std::string_view text);
/// MathJax ends a line after each formula, and flattens it: `1<=ai<=109`. This joins the lines.
std::string with_formulas_in_line(std::string_view text);
/// Puts the subscripts back into such text, which is in the plain notation otherwise. The `input`
/// section shows which names have them. Powers of numbers are restored later, where the samples
/// can decide.
std::string with_subscripts_restored(std::string_view text, std::string_view input);

}  // namespace judge::import::contest
