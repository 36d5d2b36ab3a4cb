#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "generators/value.h"

namespace judge::problem {

/// Something wrong at a byte of a text. Whoever knows the file turns it into a UserError.
class TextError : public std::runtime_error {
 public:
  TextError(const std::string& message, const char* where)
      : std::runtime_error(message), where_(where) {}

  const char* where() const { return where_; }

 private:
  const char* where_;
};

/// A value together with its spelling, which points into the text that it came from.
struct Literal {
  gen::Value value;
  std::string_view text;

  /// The spelling of `part`, which is `value` or lies within it; for a list, its opening bracket.
  /// This reads the text again, so that values need not carry their positions.
  std::string_view spelling_of(const gen::Value& part) const;
  /// Throws a TextError at `part`.
  [[noreturn]] void fail(const gen::Value& part, const std::string& message) const;
};

/// Whether a list, a string, a number or a word such as `true` starts `text`.
bool starts_with_value(std::string_view text);

/// Reads the value that starts `text`. It is JSON without objects, but words may be in any letter
/// case, strings in single quotes, and reals `nan` or `inf`, and a list may end in a comma or in
/// blanks: [1,2,] and [1,2,_] are [1,2]. An integer beyond 64 bits becomes a real. In a list, # is
/// null. "no cycle" and the site's like sentences are the values that they speak of. Throws a
/// TextError.
Literal read_literal(std::string_view text);

}  // namespace judge::problem
