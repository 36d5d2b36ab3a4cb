#include <algorithm>
#include <cctype>

#include "judge/base/text.h"
#include "judge/import/starter/readers.h"

namespace judge::import {
namespace {

bool in_identifier(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || byte >= 0x80;
}

/// Through the first `closer` from `from` on, or all of the text.
std::size_t through(std::string_view text, std::string_view closer, std::size_t from) {
  const std::size_t at = text.find(closer, from);
  return at == text.npos ? text.size() : at + closer.size();
}

/// A literal that its first character closes, or else the end of its line.
std::size_t literal_length(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0] && text[at] != '\n')
    at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

/// 0 unless white space or a comment starts the text.
std::size_t blank_length(std::string_view text, Syntax syntax) {
  if (contains(white_space, text.substr(0, 1))) return 1;
  if (text.starts_with(syntax.hash_comments ? "#" : "//")) return through(text, "\n", 0);
  return !syntax.hash_comments && text.starts_with("/*") ? through(text, "*/", 2) : 0;
}

std::size_t token_length(std::string_view text, std::string_view previous, Syntax syntax) {
  if (in_identifier(text[0])) return std::ranges::find_if_not(text, in_identifier) - text.begin();
  for (const std::string_view quotes : {R"(""")", "'''", "`"}) {
    if (text.starts_with(quotes)) return through(text, quotes, quotes.size());
  }
  if (text[0] == '\'' && syntax.lifetimes && text.size() > 2 &&
      std::isalpha(static_cast<unsigned char>(text[1])) != 0 && text[2] != '\'') {
    return 1 + token_length(text.substr(1), previous, syntax);
  }
  const bool starts_regex = syntax.regex_literals && text[0] == '/' &&
                            (previous == "return" || contains("(,=:[!&|?", previous));
  return text[0] == '"' || text[0] == '\'' || starts_regex ? literal_length(text) : 1;
}

}  // namespace

std::vector<problem::CppToken> tokenize(std::string_view source, Syntax syntax) {
  std::vector<problem::CppToken> tokens;
  for (int line = 1; !source.empty();) {
    std::size_t length = blank_length(source, syntax);
    if (length == 0) {
      length = token_length(source, tokens.empty() ? "" : tokens.back().text, syntax);
      tokens.push_back({source.substr(0, length), line});
    }
    line += static_cast<int>(std::ranges::count(source.substr(0, length), '\n'));
    source.remove_prefix(length);
  }
  return tokens;
}

}  // namespace judge::import
