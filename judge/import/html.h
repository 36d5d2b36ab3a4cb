#pragma once

#include <string>
#include <string_view>

namespace judge::import {

/// Whether a statement is HTML, rather than text that happens to hold `<` and `>`.
bool is_html(std::string_view source);

/// The text that a browser would show, a block to a line, but with superscripts kept as `10^5`.
/// Throws a UserError without a place if there are too many tags.
std::string html_to_text(std::string_view html);

}  // namespace judge::import
