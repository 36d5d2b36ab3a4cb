#include "generators/language/tokens.h"

#include <algorithm>
#include <array>
#include <utility>

#include "judge/base/text.h"

namespace judge::gen {
namespace {

constexpr std::size_t longest_line = 2000;

using AsciiForm = std::pair<std::string_view, std::string_view>;
constexpr auto spellings = std::to_array<AsciiForm>(
    {{"≤", "<="},      {"≥", ">="},     {"⩽", "<="},     {"≠", "!="},       {"×", "*"},
     {"·", "*"},       {"⋅", "*"},      {"−", "-"},      {"–", "-"},        {"‘", "'"},
     {"’", "'"},       {"“", "\""},     {"”", "\""},     {"\u00a0", " "},   {"\u2009", " "},
     {"\u202f", " "},  {"\u200b", ""},  {"…", ".."},     {"\\ldots", ".."}, {"\\cdots", ".."},
     {"\\dots", ".."}, {"\\leq", "<="}, {"\\le", "<="},  {"\\geq", ">="},   {"\\ge", ">="},
     {"\\neq", "!="},  {"\\cdot", "*"}, {"\\times", "*"}});

constexpr auto superscripts =
    std::to_array<std::string_view>({"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"});

std::string in_ascii(std::string_view line) {
  std::string text;
  bool raised = false;
  while (!line.empty()) {
    const auto starts = [&](std::string_view sign) { return line.starts_with(sign); };
    const auto* const digit = std::ranges::find_if(superscripts, starts);
    const bool was_raised = std::exchange(raised, digit != superscripts.end());
    if (raised) {
      text += (was_raised ? "" : "^") + std::to_string(digit - superscripts.begin());
    } else {
      text += line.front();
    }
    line.remove_prefix(raised ? digit->size() : 1);
  }
  for (const auto& [sign, ascii] : spellings) text = replace_all(text, sign, ascii);
  return text;
}

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

class Lexer {
 public:
  explicit Lexer(std::string_view line) : text_(in_ascii(line)) {}

  std::optional<std::vector<Token>> run() {
    std::vector<Token> tokens;
    for (bool attached = false; at_ < text_.size();) {
      const char c = peek();
      if (c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '`') {
        ++at_;
        attached = false;
        continue;
      }
      auto token = is_digit(c)               ? numeral()
                   : is_letter(c)            ? word()
                   : (c == '\'' || c == '"') ? literal()
                                             : symbol();
      if (!token) return std::nullopt;
      token->is_attached = std::exchange(attached, true);
      tokens.push_back(std::move(*token));
    }
    tokens.emplace_back();
    return tokens;
  }

 private:
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }

  /// The ending of "0's", "node's" or "doesn't".
  bool sees_ending(char letter) const {
    return peek() == '\'' && peek(1) == letter && !is_alphanumeric(peek(2)) && peek(2) != '\'';
  }

  std::optional<Token> word() {
    Token token{TokenKind::Word};
    while (is_alphanumeric(peek())) token.text += text_[at_++];
    if (sees_ending('t')) token.text += 't';
    if (sees_ending('t') || sees_ending('s')) at_ += 2;
    token.folded = lowercase(token.text);
    return token;
  }

  bool sees_thousands() const {
    return brackets_ == 0 && peek() == ',' && is_digit(peek(1)) && is_digit(peek(2)) &&
           is_digit(peek(3)) && !is_digit(peek(4));
  }

  /// Appends the digits that come next to a number, and counts them.
  int append_digits(Number& number) {
    int count = 0;
    for (; is_digit(peek()); ++count) {
      number = calculate(Op::Multiply, number, 10) + (text_[at_++] - '0');
    }
    return count;
  }

  std::optional<Token> numeral() {
    Number digits = 0;
    Number exponent = 0;
    append_digits(digits);
    while (sees_thousands()) {
      ++at_;
      append_digits(digits);
    }
    int decimals = 0;
    if (peek() == '.' && is_digit(peek(1))) {
      ++at_;
      decimals = append_digits(digits);
    }
    if ((peek() == 'e' || peek() == 'E') && is_digit(peek(1))) {
      ++at_;
      append_digits(exponent);
    }
    if (sees_ending('s')) at_ += 2;
    if (digits >= infinity) return std::nullopt;
    for (exponent -= decimals; exponent < 0 && digits % 10 == 0; ++exponent) digits /= 10;
    const bool is_whole = exponent >= 0;
    if (!is_whole) exponent += 5;
    if (exponent < 0) return std::nullopt;
    return Token{.type = TokenKind::Numeral,
                 .value = {is_whole ? Op::Constant : Op::Decimal,
                           calculate(Op::Multiply, digits, calculate(Op::Power, 10, exponent))}};
  }

  std::optional<Token> literal() {
    const char quote = text_[at_++];
    Token token{TokenKind::Literal};
    if (peek() == '\\' && peek(2) == quote && (peek(1) == 'n' || peek(1) == 't')) {
      token.text = peek(1) == 'n' ? "\n" : "\t";
      at_ += 3;
      return token;
    }
    const std::size_t end = text_.find(quote, peek(1) == quote ? at_ + 1 : at_);
    if (end == std::string::npos) return std::nullopt;
    token.text = text_.substr(at_, end - at_);
    at_ = end + 1;
    return token;
  }

  std::optional<Token> symbol() {
    std::string text(1, peek());
    for (const char* sign : {"..", "...", "<=", ">=", "==", "!=", "**", "&&"}) {
      if (std::string_view(text_).substr(at_).starts_with(sign)) text = sign;
    }
    at_ += text.size();
    if (text == "[" || text == "(" || text == "{") ++brackets_;
    if (text == "]" || text == ")" || text == "}") --brackets_;
    if (text == "]" && sees_ending('s')) at_ += 2;
    return Token{TokenKind::Symbol, text, text};
  }

  std::string text_;
  std::size_t at_ = 0;
  int brackets_ = 0;
};

/// Where a regular expression starts, or else the end of the line. It follows a subject and
/// "matches", and its first word has a sign that prose and comparisons would not have there.
std::size_t find_pattern_start(std::string_view line) {
  std::size_t first = line.size();
  for (const std::string_view verb : {" matches ", " match "}) {
    const std::size_t at = line.find(verb);
    const auto rest = at == line.npos ? "" : trim(line.substr(at + verb.size()));
    if (rest.empty() || at == 0 || (!is_alphanumeric(line[at - 1]) && line[at - 1] != ']'))
      continue;
    const std::string_view word = rest.substr(0, rest.find(' '));
    const bool has_sign =
        word.find_first_of("[\\|*+?{<(") != word.npos || word.find('.') < word.size() - 1;
    if (has_sign && word != "<" && word != "<=")
      first = std::min<std::size_t>(first, rest.begin() - line.begin());
  }
  return first;
}

/// Removes and returns the text before the separator.
std::string_view cut(std::string_view& text, char separator) {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), first.size() + 1));
  return first;
}

/// Whether the words differ only as singular and plural do.
bool differ_in_number(std::string_view word, std::string_view wanted) {
  constexpr std::size_t shortest_stem = 3;
  const auto [stem, longer] =
      std::minmax(word, wanted, [](auto a, auto b) { return a.size() < b.size(); });
  return (stem == "is" && longer == "are") || (stem == "has" && longer == "have") ||
         (stem.size() >= shortest_stem && longer.size() == stem.size() + 1 &&
          longer.starts_with(stem) && longer.back() == 's');
}

/// One letter added, dropped, changed or swapped with the next. The ends must be right, as they
/// tell "acyclic" from "cyclic", and the name `valuei` from "value".
bool is_typo_of(std::string_view word, std::string_view wanted) {
  constexpr std::size_t shortest_with_typo = 6;
  if (wanted.size() < shortest_with_typo || word.empty() || word.front() != wanted.front() ||
      word.back() != wanted.back()) {
    return false;
  }
  const auto same = std::ranges::mismatch(word, wanted).in1 - word.begin();
  word.remove_prefix(same);
  wanted.remove_prefix(same);
  while (!word.empty() && !wanted.empty() && word.back() == wanted.back()) {
    word.remove_suffix(1);
    wanted.remove_suffix(1);
  }
  return (word.size() <= 1 && wanted.size() <= 1) ||
         (word.size() == 2 && wanted.size() == 2 && word[0] == wanted[1] && word[1] == wanted[0]);
}

bool has_only_articles(std::string_view choices) {
  return choices == "the" || choices == "a" || choices == "an" || choices == "a/an";
}

}  // namespace

std::optional<std::vector<Token>> tokenize(std::string_view line) {
  if (line.size() > longest_line) return std::nullopt;
  const std::size_t start = find_pattern_start(line);
  auto tokens = Lexer(line.substr(0, start)).run();
  if (tokens && start < line.size()) {
    tokens->insert(tokens->end() - 1, {TokenKind::Pattern, std::string(trim(line.substr(start)))});
  }
  return tokens;
}

bool Cursor::take_one_of(std::string_view choices) {
  const std::string& folded = peek().folded;
  bool found = choices == folded;
  while (!found && !folded.empty() && !choices.empty()) found = cut(choices, '/') == folded;
  if (found) ++position;
  return found;
}

bool Cursor::take_one_like(std::string_view choices) {
  if (!at(TokenKind::Word)) return false;
  std::string& word = tokens_[position].folded;
  for (std::string_view rest = choices; !rest.empty();) {
    const std::string_view wanted = cut(rest, '/');
    const bool is_typo = is_typo_of(word, wanted);
    if (!is_typo && !differ_in_number(word, wanted)) continue;
    // A rule may ask which of its words was taken.
    if (is_typo) word = wanted;
    ++position;
    return true;
  }
  if (word != "the" || peek(1).type != TokenKind::Word) return false;
  ++position;
  if (take_one_of(choices)) return true;
  --position;
  return false;
}

bool Cursor::take(std::string_view phrase) {
  const std::size_t start = position;
  while (!phrase.empty()) {
    std::string_view item = cut(phrase, ' ');
    const bool repeats = item.ends_with('~');
    const bool is_optional = repeats || item.ends_with('?');
    if (is_optional) item.remove_suffix(1);
    bool found = take_one_of(item) || (is_lenient && take_one_like(item));
    const bool may_lack = is_lenient && has_only_articles(item) && !phrase.empty();
    if (!found && !is_optional && !may_lack) {
      position = start;
      return false;
    }
    while (found && repeats) found = take_one_of(item);
  }
  return true;
}

bool Cursor::sees(std::string_view phrase) {
  const std::size_t start = position;
  const bool was_lenient = std::exchange(is_lenient, false);
  const bool found = take(phrase);
  is_lenient = was_lenient;
  position = start;
  return found;
}

bool Cursor::sees_later(std::string_view phrase) {
  const std::size_t start = position;
  while (!at(TokenKind::End) && !sees(phrase)) ++position;
  const bool found = !at(TokenKind::End);
  position = start;
  return found;
}

}  // namespace judge::gen
