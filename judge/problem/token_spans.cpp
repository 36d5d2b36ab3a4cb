#include "judge/problem/token_spans.h"

#include <algorithm>

namespace judge::problem {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::string_view text_at(Tokens tokens, std::size_t i) {
  return i < tokens.size() ? tokens[i].text : "";
}

std::size_t step(Tokens tokens, std::size_t i) {
  for (int depth = 0; i < tokens.size();) {
    const std::string_view text = tokens[i++].text;
    if (is_one_of(text, {"(", "[", "{"})) ++depth;
    if (is_one_of(text, {")", "]", "}"})) --depth;
    if (depth <= 0) break;
  }
  return i;
}

std::size_t seek(Tokens tokens, std::size_t i, std::initializer_list<std::string_view> stops) {
  for (int angles = 0; i < tokens.size(); i = step(tokens, i)) {
    const std::string_view text = tokens[i].text;
    if (is_one_of(text, stops) && (angles == 0 || text == ";" || text == "{")) break;
    if (text == "<") ++angles;
    if (text == ">" && angles > 0) --angles;
  }
  return std::min(i, tokens.size());
}

Tokens inside(Tokens tokens, std::size_t i) {
  return tokens.subspan(i + 1, std::max(step(tokens, i), i + 2) - i - 2);
}

}  // namespace judge::problem
