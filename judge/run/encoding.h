#pragma once

// Inputs and answers are kept in the wire format, at a tenth of the size of their Values.

#include <span>
#include <string>
#include <string_view>

#include "generators/value.h"
#include "judge/runtime/wire.h"

namespace judge::run {

std::string encode(const gen::Value& value);
std::string encode_input(const gen::Input& input);

/// Both throw runtime::Malformed.
gen::Value decode(std::string_view bytes);
gen::Input decode_input(std::string_view bytes);
/// The next of several values.
gen::Value decode_next(runtime::Reader& in);
/// Whether `decode` would succeed. It takes no memory.
bool can_decode(std::string_view bytes);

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
