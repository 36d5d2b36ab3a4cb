#include "generators/layout/spelling.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "generators/language/wording.h"
#include "judge/base/text.h"

namespace judge::gen {
namespace {

bool is_position(const Token& token) {
  return token.type == TokenKind::Word && (token.text == "i" || token.text == "j");
}

/// `a_i`, `a_2`, `a_N`, `a_{i+1}` and `a_{i,j}` with brackets, where `a` is a list.
TokenList with_brackets(const TokenList& tokens, const FirstIndexes& names) {
  TokenList result;
  const auto add = [&](const std::string& text) {
    const TokenList more = tokenize(text).value_or(TokenList(1));
    result.insert(result.end(), more.begin(), more.end() - 1);
    result[result.size() + 1 - more.size()].is_attached = true;
  };
  int open_braces = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    const std::size_t bar =
        token.type == TokenKind::Word ? token.text.find('_') : std::string::npos;
    const auto list = names.find(token.text.substr(0, bar));
    const bool is_element = bar != std::string::npos && !names.contains(token.text) &&
                            list != names.end() && !list->second.empty();
    if (is_element && bar + 1 < token.text.size()) {
      add(list->first + "[" + token.text.substr(bar + 1) + "]");
      result[result.size() - 4].is_attached = token.is_attached;
    } else if (is_element && tokens[i + 1].folded == "{") {
      add(list->first + "[");
      result[result.size() - 2].is_attached = token.is_attached;
      ++open_braces;
      ++i;
    } else if (open_braces > 0 && (token.folded == "}" || token.folded == ",")) {
      add(token.folded == "," ? "][" : "]");
      open_braces -= token.folded == "}" ? 1 : 0;
    } else {
      result.push_back(token);
    }
  }
  return result;
}

/// Moves past a name with its subscripts, and gives the name and how many there were.
std::optional<std::pair<std::string, int>> take_element(Cursor& cursor) {
  if (!cursor.at(TokenKind::Word) || cursor.peek(1).folded != "[") return std::nullopt;
  std::pair element(cursor.next().text, 0);
  for (; cursor.take("["); ++element.second) {
    for (int depth = 1; depth > 0 && !cursor.at(TokenKind::End);) {
      const std::string& sign = cursor.next().folded;
      depth += sign == "[" ? 1 : sign == "]" ? -1 : 0;
    }
  }
  return element;
}

const char* order_of(std::string_view sign) {
  if (sign == "<") return "strictly increasing";
  if (sign == ">") return "strictly decreasing";
  return sign == "<=" ? "sorted" : "sorted in non-increasing order";
}

/// `1 <= x[1] < x[2] < ... < x[n] <= 9` bounds each element, and says that they increase.
TokenList without_ellipses(const TokenList& tokens) {
  std::string orders;
  TokenList result = rewrite_tokens(tokens, [&](Cursor& cursor) -> std::optional<std::string> {
    const auto element = take_element(cursor);
    const std::string sign = cursor.peek().folded;
    if (!element || element->second > 2 || !cursor.sees("</<=/>/>=/,")) return std::nullopt;
    bool has_dots = false;
    std::optional<std::size_t> end;
    while (!end && cursor.take(sign)) {
      if (cursor.take("../...")) {
        has_dots = true;
      } else if (take_element(cursor) != element) {
        return std::nullopt;
      } else if (has_dots && !(cursor.sees(sign) && cursor.peek(1).text == element->first)) {
        end = cursor.position;
      }
    }
    if (!end) return std::nullopt;
    const std::string list = element->first + (element->second == 2 ? "[i]" : "");
    std::string each = list + (element->second == 2 ? "[j]" : "[i]");
    if (sign == ",") return each;
    orders += "; " + list + " is " + order_of(sign);
    return each;
  });
  if (orders.empty()) return result;
  const bool has_bounds = Cursor(result).sees_later("</<=/>/>=");
  result.resize(has_bounds ? result.size() - 1 : 0);
  if (!result.empty() && result.back().folded == ".") result.pop_back();
  const TokenList more = tokenize(orders.substr(has_bounds ? 0 : 1)).value_or(TokenList(1));
  result.insert(result.end(), more.begin(), more.end());
  return result;
}

/// The names of `(a[i], b[i])`, where each has this index.
Words take_tuple(Cursor& cursor, const std::string& index) {
  Words names;
  if (!cursor.take("(")) return {};
  do {
    names.push_back(cursor.next().text);
    if (!cursor.take("[ " + index + " ]")) return {};
  } while (cursor.take(","));
  return cursor.take(")") ? names : Words{};
}

/// `(a[i], b[i]) != (a[j], b[j]) if i != j` says that the pairs are distinct.
TokenList without_unequal_tuples(TokenList tokens) {
  Cursor cursor(tokens);
  cursor.take("if? i != j ,? then?");
  const Words names = take_tuple(cursor, "i");
  if (names.size() < 2 || !cursor.take("!=") || take_tuple(cursor, "j") != names) return tokens;
  cursor.take(",? if/for/when? (? i !=/< j )?");
  if (!cursor.take(".?") || !cursor.at(TokenKind::End)) return tokens;
  return tokenize("all pairs (" + join(names, "[i], ") + "[i]) are distinct").value_or(tokens);
}

/// `S is a string of length N consisting of ...` is a length and an alphabet.
TokenList with_length_apart(TokenList tokens) {
  Cursor cursor(tokens);
  std::string subject = cursor.next().text;
  if (cursor.take("[ i ]")) subject += "[i]";
  if (!cursor.take("is a string of length") || !cursor.sees_later("consisting of")) return tokens;
  const std::string length = "|" + subject + (cursor.sees("between") ? "| is" : "| ==");
  return rewrite_tokens(tokens, [&](Cursor& at) -> std::optional<std::string> {
    if (at.position > 0) {
      return at.take(",? consisting of") ? std::optional("; " + subject + " consists of")
                                         : std::nullopt;
    }
    at.position = cursor.position;
    return length;
  });
}

/// Makes the indexes of a line count from 0. A position such as `i` keeps pace with the first list
/// of which it is a subscript.
class Renumberer {
 public:
  Renumberer(const TokenList& tokens, const FirstIndexes& names) : tokens_(tokens), names_(names) {}

  TokenList run() {
    copy_through("", 0);  // Finds where the positions start.
    at_ = 0;
    result_.clear();
    copy_through("", 0);
    result_.emplace_back();
    return std::move(result_);
  }

 private:
  void add_shift(int shift) {
    if (shift == 0) return;
    result_.push_back({TokenKind::Symbol, shift > 0 ? "+" : "-", shift > 0 ? "+" : "-"});
    result_.push_back({.type = TokenKind::Numeral, .value = constant(std::abs(shift))});
  }

  /// Whether a position stands for no number here: in "for all i:", or compared with another.
  bool is_only_named(std::size_t at) const {
    const auto token = [&](std::size_t place) {
      return place < tokens_.size() ? tokens_[place] : Token();
    };
    const auto compares = [&](std::size_t sign, std::size_t other) {
      return contains(" < <= > >= != == = , ", " " + token(sign).folded + " ") &&
             is_position(token(other)) && start_of(token(other)) == start_of(token(at));
    };
    const std::string before = token(at - 1).folded;
    const bool is_bound = before == "all" || before == "each" || before == "every" ||
                          before == "exists" || before == "(";
    const bool is_last = token(at + 1).folded == ":" || token(at + 1).type == TokenKind::End;
    const bool is_in_longer_chain = Cursor(tokens_).sees_later("<= i </<=/,/!= j <=/<");
    return (is_bound && is_last) ||
           (!is_in_longer_chain && (compares(at + 1, at + 2) || compares(at - 1, at - 2)));
  }

  int start_of(const Token& position) const {
    const auto found = starts_.find(position.text);
    return found == starts_.end() ? 0 : found->second;
  }

  void copy_position() {
    const int start = is_only_named(at_) ? 0 : start_of(tokens_[at_]);
    if (start != 0) result_.push_back({TokenKind::Symbol, "(", "("});
    result_.push_back(tokens_[at_++]);
    add_shift(start);
    if (start != 0) result_.push_back({TokenKind::Symbol, ")", ")"});
  }

  void copy_subscripts(std::span<const int> firsts, int depth) {
    for (std::size_t level = 0; tokens_[at_].folded == "[" && tokens_[at_].is_attached; ++level) {
      const int first = level < firsts.size() ? firsts[level] : 0;
      result_.push_back(tokens_[at_++]);
      int shift = -first;
      if (is_position(tokens_[at_]) && contains("]+-", tokens_[at_ + 1].folded)) {
        shift += starts_.try_emplace(tokens_[at_].text, first).first->second;
        result_.push_back(tokens_[at_++]);
      }
      copy_through("]", depth + 1);
      add_shift(shift);
      if (tokens_[at_].type != TokenKind::End) result_.push_back(tokens_[at_++]);
    }
  }

  void copy_through(std::string_view closing, int depth) {
    while (tokens_[at_].type != TokenKind::End &&
           (closing.empty() || tokens_[at_].folded != closing)) {
      const auto name =
          tokens_[at_].type == TokenKind::Word ? names_.find(tokens_[at_].text) : names_.end();
      if (name == names_.end() && is_position(tokens_[at_])) {
        copy_position();
        continue;
      }
      result_.push_back(tokens_[at_++]);
      if (name != names_.end() && depth < deepest_nesting) copy_subscripts(name->second, depth);
    }
  }

  const TokenList& tokens_;
  const FirstIndexes& names_;
  std::map<std::string, int> starts_;
  std::size_t at_ = 0;
  TokenList result_;
};

}  // namespace

std::function<TokenList(TokenList)> contest_spelling(FirstIndexes first_indexes) {
  const bool is_renumbered = std::ranges::any_of(first_indexes, [](const auto& entry) {
    return std::ranges::any_of(entry.second, [](int first) { return first != 0; });
  });
  return [is_renumbered, names = std::move(first_indexes)](TokenList tokens) {
    if (!is_renumbered && !Cursor(tokens).sees_later("../.../!=/consisting")) return tokens;
    tokens = without_unequal_tuples(without_ellipses(with_brackets(tokens, names)));
    tokens = with_length_apart(std::move(tokens));
    return is_renumbered ? Renumberer(tokens, names).run() : tokens;
  };
}

}  // namespace judge::gen
