/// Well-known ways to write something as a string.

#include <array>

#include "generators/shapes/strings.h"

namespace judge::gen {
namespace {

struct KnownNotation {
  std::string_view phrase;
  std::string_view meaning;
  std::string_view pattern;
};

constexpr auto known_notations = std::to_array<KnownNotation>({
    {"ipv4 address/addresses", "is an IPv4 address", R"(<0-255>(\.<0-255>){3})"},
    {"roman numeral/numerals", "is a Roman numeral",
     "M{1,3}<h>?<t>?<u>?|<h><t>?<u>?|<t><u>?|<u> where h = CM|CD|DC{0,3}|C{1,3}; "
     "t = XC|XL|LX{0,3}|X{1,3}; u = IX|IV|VI{0,3}|I{1,3}"},
    {"absolute unix? -? style? path/paths", "starts with '/'", "/.*"},
    {"email/emails address/addresses?", "is an email address",
     R"(<w>([._+-]<w>)*@<w>([.-]<w>)*\.[A-Za-z]+ where w = [0-9A-Za-z]+)"},
    {"hexadecimal string/strings", "is hexadecimal", "[0-9A-Fa-f]*"},
});

/// All that Roman numerals can say.
constexpr Range roman_values{1, 3999};

bool read_known_notation(LineParser& line, const Term& subject) {
  line.take("a/an/valid~");
  for (const auto& [phrase, meaning, pattern] : known_notations) {
    if (!line.take(phrase)) continue;
    if (phrase.starts_with("roman"))
      line.attempt([&] { return read_count_range(line) == roman_values; });
    return state_pattern(line, strings_of(line, subject),
                         {std::string(pattern), std::string(meaning)});
  }
  return false;
}

}  // namespace

Phrases notation_phrases() { return {{Slot::AfterIs, read_known_notation}}; }

}  // namespace judge::gen
