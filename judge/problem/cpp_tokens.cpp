#include "judge/problem/cpp_tokens.h"

#include <algorithm>
#include <cctype>
#include <string>

#include "judge/base/text.h"

namespace judge::problem {
namespace {

constexpr auto npos = std::string_view::npos;

bool in_word(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || byte >= 0x80;
}

/// The length of the white-space character that starts `text`, with those that web pages add.
std::size_t space_length(std::string_view text) {
  if (static_cast<unsigned char>(text[0]) < 0x80) return text[0] <= ' ' || text[0] == '\\' ? 1 : 0;
  for (const std::string_view space : {"\u00A0", "\u200B", "\u3000", "\uFEFF"}) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::size_t length_through(std::string_view text, std::string_view closer, std::size_t from) {
  const std::size_t at = text.find(closer, from);
  return at == npos ? text.size() : at + closer.size();
}

/// Up to the first newline that no backslash continues.
std::size_t line_length(std::string_view text) {
  std::size_t end = text.find('\n');
  while (end != npos &&
         (text.substr(0, end).ends_with('\\') || text.substr(0, end).ends_with("\\\r"))) {
    end = text.find('\n', end + 1);
  }
  return std::min(end, text.size());
}

std::size_t quoted_length(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0] && text[at] != '\n') {
    at += text[at] == '\\' ? 2 : 1;
  }
  return std::min(at + 1, text.size());
}

/// A word, a number with its digit separators, or a raw string with its prefix.
std::size_t word_length(std::string_view text) {
  std::size_t end = 1;
  while (end < text.size() && space_length(text.substr(end)) == 0 &&
         (in_word(text[end]) || (text[end] == '\'' && is_digit(text[0])))) {
    ++end;
  }
  const std::string_view word = text.substr(0, end);
  const bool raw = word == "R" || word == "LR" || word == "uR" || word == "UR" || word == "u8R";
  constexpr std::size_t longest_delimiter = 16;
  const std::size_t open = text.substr(end, longest_delimiter + 2).find('(');
  if (!raw || open == npos || text[end] != '"') return end;
  return length_through(text, ")" + std::string(text.substr(end + 1, open - 1)) + '"', end + open);
}

/// How many conditionals deep in an `#if 0` block the source is after a directive.
int depth_after(std::string_view directive, int depth) {
  const auto words = split_words(directive.substr(1, 40));
  if (words.empty()) return depth;
  if (depth == 0) return words[0] == "if" && words.size() > 1 && words[1] == "0" ? 1 : 0;
  if (words[0].starts_with("if")) return depth + 1;
  const bool ends = words[0].starts_with("endif") || (depth == 1 && words[0].starts_with("el"));
  return ends ? depth - 1 : depth;
}

}  // namespace

bool CppToken::is_word() const { return !text.empty() && in_word(text[0]) && !is_digit(text[0]); }

std::vector<CppToken> cpp_tokens(std::string_view source) {
  std::vector<CppToken> tokens;
  int line = 1;
  int disabled = 0;
  bool in_directive = false;
  while (!source.empty()) {
    std::size_t length = 1;
    if (source.starts_with("\\\n") || source.starts_with("\\\r\n")) {
      length = length_through(source, "\n", 0);
    } else if (space_length(source) > 0) {
      length = space_length(source);
      if (source[0] == '\n') in_directive = false;
    } else if (source.starts_with("//")) {
      length = line_length(source);
    } else if (source.starts_with("/*")) {
      length = length_through(source, "*/", 2);
    } else if (source[0] == '#' && !in_directive) {
      in_directive = true;
      disabled = depth_after(source, disabled);
    } else {
      if (in_word(source[0])) length = word_length(source);
      if (source[0] == '"' || source[0] == '\'') length = quoted_length(source);
      if (!in_directive && disabled == 0) tokens.push_back({source.substr(0, length), line});
    }
    line += static_cast<int>(std::ranges::count(source.substr(0, length), '\n'));
    source.remove_prefix(length);
  }
  return tokens;
}

}  // namespace judge::problem
