#pragma once

#include <string_view>
#include <vector>

namespace judge::problem {

/// A word, a literal or one character of punctuation. It points into the source.
struct CppToken {
  std::string_view text;
  int line = 0;

  bool is_word() const;
};

/// The tokens of C++ source, without comments, preprocessor lines and `#if 0` blocks.
std::vector<CppToken> cpp_tokens(std::string_view source);

}  // namespace judge::problem
