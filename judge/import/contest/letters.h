#pragma once

/// The letters that a phrase lists. Copied text has no quotes around them: "consisting of o and x".

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace judge::import::contest {

struct ListedLetters {
  std::string letters;     ///< In order, each once.
  std::size_t length = 0;  ///< Of the phrase.
};

/// Reads "lowercase English letters and `?`" from the start of the text, as far as it goes.
std::optional<ListedLetters> read_letters(std::string_view text);

/// The characters that a text quotes one at a time, in order.
std::string quoted_letters(std::string_view text);

}  // namespace judge::import::contest
