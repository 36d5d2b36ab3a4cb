#pragma once

/// The names of a statement, such as `n` and `a[i,j]`, and the pieces of text around them.

#include <string>
#include <string_view>
#include <vector>

#include "judge/base/text.h"

namespace judge::import::contest {

/// Matches a name and its subscripts, as two groups.
inline constexpr std::string_view symbol_pattern =
    R"(([A-Za-z][A-Za-z0-9]*)(?:\[((?:[^\[\]]|\[[^\[\]]*\])*)\])?)";
/// The same, but only with subscripts.
inline constexpr std::string_view element_pattern =
    R"(([A-Za-z][A-Za-z0-9]*)\[((?:[^\[\]]|\[[^\[\]]*\])*)\])";

struct Symbol {
  std::string stem;
  Words subscripts;

  /// Without its brackets, as a single value is named: `x[1]` is "x1".
  std::string flat() const;
  /// Whether it stands for any element, as `a[i]` does and `a[1]` does not.
  bool is_general() const;
  friend bool operator==(const Symbol&, const Symbol&) = default;
};

Symbol symbol_of(std::string_view stem, std::string_view subscripts);
/// All the words of a text, with any subscripts.
std::vector<Symbol> symbols_in(std::string_view text);

/// The parts between the separators that are outside all brackets, without spaces at their ends.
Words split_outside_brackets(std::string_view text, std::string_view separators);
Words sentences_of(std::string_view text);
/// With `a[i]` in place of each `a[1], a[2], ..., a[n]`.
std::string with_short_lists(std::string_view text);
bool has_comparison(std::string_view text);
/// Whether a word is English, and so hardly a name. "a" is not taken to be.
bool is_common_word(std::string_view word);
/// "3" for "three" or "a single". Any other text stays as it is.
std::string with_numeral(std::string_view count);

/// A sentence without the remarks in parentheses that hold a comparison or a rule.
struct SentenceParts {
  std::string main;  ///< With `aside_mark` in place of each.
  Words asides;
};
inline constexpr std::string_view aside_mark = "¤";
SentenceParts detach_asides(std::string_view sentence);

}  // namespace judge::import::contest
