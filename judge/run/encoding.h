#pragma once

// Inputs and answers are kept in the wire format, at a tenth of the size of their Values.

#include <optional>
#include <string>
#include <string_view>
#include <span>

#include "generators/value.h"

namespace judge::run {

std::string encode(const gen::Value& value);
std::string encode_input(const gen::Input& input);

/// Both throw runtime::Malformed.
gen::Value decode(std::string_view bytes);
gen::Input decode_input(std::string_view bytes);
/// Nothing if the bytes are absent or malformed.
std::optional<gen::Value> try_decode(const std::optional<std::string>& bytes);

/// The one string that is the input or the answer of a problem that reads standard input.
std::string_view text_of(std::string_view bytes);
std::string encode_text(std::string_view text);

/// One case of a whole program, for its driver.
std::string encode_invocation(std::span<const std::string> arguments, std::string_view input);

/// Its answer. The views point into the encoded one.
struct ProgramExit {
  /// Nothing if it is malformed.
  static std::optional<ProgramExit> decode(std::string_view answer);

  int status = 0;
  std::string_view output;
  std::string_view errors;
};

}  // namespace judge::run
