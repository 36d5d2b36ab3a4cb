#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generators/model/expression.h"

namespace judge::gen {

enum class TokenKind { End, Word, Numeral, Literal, Symbol, Pattern };

struct Token {
  TokenKind type = TokenKind::End;
  std::string text;          ///< As written; a literal without its quotes.
  std::string folded;        ///< A word in lower case, or a symbol.
  Expr value;                ///< Of a numeral.
  bool is_attached = false;  ///< No space comes before it.
};

/// The tokens of a line and an End, with typographic and TeX signs in ASCII. Nothing for a line of
/// more than 2,000 bytes, an open quotation, or a number that cannot be held. A regular expression
/// after "matches" is the rest of the line, and is one token.
std::optional<std::vector<Token>> tokenize(std::string_view line);

/// A position in a line's tokens.
class Cursor {
 public:
  explicit Cursor(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

  const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(position + ahead, tokens_.size() - 1)];
  }
  /// The token that was taken last, or an End at the start of the line.
  const Token& previous() const {
    return position == 0 ? tokens_.back() : tokens_[std::min(position, tokens_.size()) - 1];
  }
  bool at(TokenKind type) const { return peek().type == type; }
  const Token& next() { return tokens_[std::min(position++, tokens_.size() - 1)]; }

  /// Moves past a phrase, or not at all. Its items are separated by spaces. An item is words or
  /// symbols separated by `/`, and ends in `?` if it is optional or `~` if it may repeat or be
  /// absent: "there is/are no repeated/duplicate edges".
  bool take(std::string_view phrase);
  bool sees(std::string_view phrase);
  /// Whether any token from here on starts the phrase.
  bool sees_later(std::string_view phrase);
  void skip_rest() { position = tokens_.size() - 1; }

  std::size_t position = 0;
  /// Whether `take` overlooks articles, singular for plural, and one typo in a long word. `sees`
  /// never does.
  bool is_lenient = false;

 private:
  bool take_one_of(std::string_view choices);
  bool take_one_like(std::string_view choices);

  std::vector<Token> tokens_;
};

}  // namespace judge::gen
