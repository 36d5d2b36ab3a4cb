#include "generators/language/wording.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace judge::gen {
namespace {

/// A phrase, as `Cursor::take` has it, and plainer words for it. The first that fits is used.
using PlainerWords = std::pair<std::string_view, std::string_view>;
constexpr auto plainer_words = std::to_array<PlainerWords>({
    // Verbs.
    {"is/are also? guaranteed not/never to be", "is not"},
    {"is/are also? guaranteed to not/never be", "is not"},
    {"is/are also? guaranteed not/never to", "does not"},
    {"is/are also? guaranteed to not/never", "does not"},
    {"is/are also? guaranteed to always? be", "is"},
    {"is/are also? guaranteed to", ""},
    {"there will/can/must not/never be any?", "there is no"},
    {"there cannot/wont/cant be any", "there is no"},
    {"there is/are not/never any", "there is no"},
    {"there exist/exists", "there is"},
    {"will/must/can not/never be", "is not"},
    {"wont/cannot/cant be", "is not"},
    {"is/are never", "is not"},
    {"isnt/arent", "is not"},
    {"can/may/will/must only be", "is"},
    {"will/must/should/shall always/also? be", "is"},
    {"will/must/can not/never", "does not"},
    {"never/wont/doesnt/dont", "does not"},
    {"will/must/shall", ""},
    {"is/are comprised/formed/built of/from", "consists of"},
    {"comprise/comprises of?", "consists of"},
    {"include/includes only", "contains only"},
    {"only/can/may only? include/includes", "contains only"},
    {"can only? contain", "may only contain"},
    {"is/are a/an? string/strings/array/arrays/list/lists of length/size", "has length"},
    {"is/are a/an? string/strings/array/arrays/list/lists consisting/composed? of", "consists of"},
    {"is/are a/an? string/strings/array/arrays/list/lists containing", "contains"},
    {"is/are a/an? string/strings/array/arrays/list/lists/integer/integers that/which", ""},
    {"range/ranges from", "is from"},
    {"fall/falls in/within/into", "is in"},
    {"belong/belongs to", "is in"},
    {"is/are contained/included/found in", "is in"},
    {"in in", "is in"},
    {"can/may be either", "is either"},
    {"can/may be one/any of", "is one of"},
    {"one of the elements/values/integers/numbers of/in", "in"},
    {"values/integers/elements/numbers sorted", "values and is sorted"},
    // Comparisons.
    {"integer/number that? is? less/smaller", "integer and less"},
    {"integer/number that? is? greater/larger", "integer and greater"},
    {"a maximum of", "at most"},
    {"a minimum of", "at least"},
    {"not zero", "non - zero"},
    {"than or equals to?", "than or equal to"},
    {"equals to?", "is equal to"},
    {"different from each/one other/another", "different"},
    {"interval [", "range ["},
    {"different from", "not equal to"},
    {"the same as", "equal to"},
    {"bigger/higher than", "greater than"},
    {"lower than", "less than"},
    {"strictly less/smaller", "less"},
    {"strictly greater/larger", "greater"},
    {"strictly positive", "positive"},
    {"nonnegative", "non - negative"},
    {"in/within/inside/from the closed/inclusive? interval/range", "in the range"},
    {"arranged/ordered/listed/given in", "sorted in"},
    {"order from left to right", "order"},
    {"from/to/of each/one other/another", ""},
    // Nouns.
    {"total? number/count/amount of the? tree/list? nodes", "number of nodes"},
    {"value/values of/in/on each/every/all/the~ node/nodes", "node values"},
    {"alphabetic/alphabetical characters/letters", "letters"},
    {"numeric/numerical/decimal characters/digits", "digits"},
    {"the first n positive/natural integers/numbers", "1 to n"},
    {"solely/entirely/exclusively/purely", "only"},
    {"lowercased", "lowercase"},
    {"uppercased", "uppercase"},
    // Words that add nothing.
    {"for/in all/each/every/any/the? the? given? input/inputs .", "."},
    {"always/also/already/initially/originally/given/provided/monotonically/simply", ""},
});

/// The field of a name for a whole list, string or tree.
const Field* field_named(std::string_view name, const Model& model, const NameTable& names) {
  const auto found = names.find(name);
  if (found == names.end() || !found->second.is_whole) return nullptr;
  return &model[found->second.expr.field()];
}

/// "s and t are different", "a and b have the same length", "grid is square".
std::optional<std::string> as_comparison(Cursor& cursor, const NameTable& names) {
  const bool starts_clause = cursor.position == 0 || cursor.previous().folded == "that";
  const std::string first = cursor.next().text;
  if (!starts_clause || !names.contains(first)) return std::nullopt;
  if (cursor.take("is a? square matrix/grid?")) return first + ".length == " + first + "[i].length";
  const std::string second = cursor.take("and") ? cursor.next().text : "";
  if (!names.contains(second)) return std::nullopt;
  if (cursor.take("are different/distinct") || cursor.take("are not equal")) {
    return first + " != " + second;
  }
  if (cursor.take("have/has/are of? the? same/equal length/lengths/size")) {
    return first + ".length == " + second + ".length";
  }
  return std::nullopt;
}

/// "each word" is `words[i]`, "the scores" are `score`, and "the number of elements in" a length.
std::optional<std::string> as_reference(Cursor& cursor, const Model& model,
                                        const NameTable& names) {
  const auto is_flat = [&](const Field* field) {
    return field != nullptr && field->kind != Kind::Tree && model[field->item].is_leaf();
  };
  if (cursor.take("number of elements/integers/characters in/of the?")) {
    const bool is_length = is_flat(field_named(cursor.peek().text, model, names));
    return is_length ? std::optional<std::string>("length of") : std::nullopt;
  }
  if (cursor.take("each/every")) {
    const std::string list = cursor.next().text + "s";
    if (field_named(list, model, names) == nullptr) return std::nullopt;
    if (cursor.take("in/of") && cursor.next().text != list) return std::nullopt;
    return list + "[i]";
  }
  const std::string plural = cursor.next().text;
  if (!plural.ends_with('s') || names.contains(plural)) return std::nullopt;
  const std::string name = plural.substr(0, plural.size() - 1);
  const Field* list = field_named(name, model, names);
  return is_flat(list) && list->kind == Kind::List ? std::optional(name) : std::nullopt;
}

std::optional<std::string> take_other_words(Cursor& cursor, const NameTable& names) {
  const Token& word = cursor.peek();
  const TokenKind before = cursor.previous().type;
  const bool is_plural_ending = word.text == "s" && word.is_attached &&
                                (before == TokenKind::Numeral || before == TokenKind::Literal);
  const bool is_name = names.contains(word.text);
  if (is_plural_ending || (word.type == TokenKind::Word && !is_name && word.folded.size() > 1 &&
                           word.folded == cursor.previous().folded && word.folded != "in")) {
    cursor.next();
    return "";
  }
  if (is_name) return std::nullopt;
  for (const auto& [phrase, plainer] : plainer_words) {
    if (cursor.take(phrase)) return std::string(plainer);
  }
  const bool lists_choices = cursor.take("can/may be") && cursor.sees_later("or") &&
                             (cursor.at(TokenKind::Literal) || cursor.at(TokenKind::Numeral));
  return lists_choices ? std::optional<std::string>("is") : std::nullopt;
}

TokenList in_plainer_words(const TokenList& tokens, const Model& model, const NameTable& names) {
  const TokenList plainer =
      rewrite_tokens(tokens, [&](Cursor& cursor) { return take_other_words(cursor, names); });
  return rewrite_tokens(plainer, [&](Cursor& cursor) {
    const std::size_t start = cursor.position;
    if (auto comparison = as_comparison(cursor, names)) return comparison;
    cursor.position = start;
    return as_reference(cursor, model, names);
  });
}

/// "There are no duplicates in a" as "a has no duplicates", and "k < n (n is even)" as two clauses.
TokenList in_plainer_order(TokenList tokens) {
  constexpr std::ptrdiff_t most_words_of_a_place = 3;
  const auto word = [](std::string_view text) { return tokenize(text)->front(); };
  const auto last_of = [&](std::string_view text) {
    const auto found = std::ranges::find(tokens.rbegin(), tokens.rend(), text, &Token::folded);
    return found == tokens.rend() ? tokens.end() : found.base() - 1;
  };
  const bool is_existential = Cursor(tokens).sees("there is/are");
  tokens.pop_back();
  const bool has_stop = !tokens.empty() && tokens.back().folded == ".";
  if (has_stop) tokens.pop_back();
  if (const auto in = last_of("in");
      is_existential && in != tokens.end() && tokens.end() - in <= most_words_of_a_place + 1) {
    *in = word("has");
    std::rotate(in, in + 1, tokens.end());
    std::rotate(tokens.begin() + 2, in, tokens.end());
    tokens.erase(tokens.begin(), tokens.begin() + 2);
  } else if (const auto open = last_of("("); open != tokens.end() && open != tokens.begin() &&
                                             !open->is_attached && tokens.back().folded == ")") {
    *open = word(";");
    tokens.pop_back();
  }
  if (has_stop) tokens.push_back(word("."));
  tokens.emplace_back();
  return tokens;
}

}  // namespace

TokenList rewrite_tokens(const TokenList& tokens,
                         const std::function<std::optional<std::string>(Cursor&)>& match) {
  TokenList result;
  for (Cursor cursor(tokens); !cursor.at(TokenKind::End);) {
    const std::size_t start = cursor.position;
    if (const auto words = match(cursor)) {
      const TokenList replacement = tokenize(*words).value_or(TokenList(1));
      result.insert(result.end(), replacement.begin(), replacement.end() - 1);
    } else {
      cursor.position = start;
      result.push_back(cursor.next());
    }
  }
  result.emplace_back();
  return result;
}

std::vector<TokenList> plainer_wordings(TokenList tokens, const Model& model,
                                        const NameTable& names) {
  const bool has_pattern = Cursor(tokens).sees_later("matches");
  std::vector<TokenList> wordings{std::move(tokens)};
  const auto add = [&](TokenList plainer) {
    if (!std::ranges::equal(plainer, wordings.back(), {}, &Token::text, &Token::text)) {
      wordings.push_back(std::move(plainer));
    }
  };
  if (has_pattern) return wordings;
  add(without_asides(wordings.back(), names));
  add(in_plainer_words(wordings.back(), model, names));
  add(in_plainer_order(wordings.back()));
  return wordings;
}

}  // namespace judge::gen
