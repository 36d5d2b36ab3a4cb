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

using TokenList = std::vector<Token>;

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
    // Comparisons.
    {"than or equals to?", "than or equal to"},
    {"equals to?", "is equal to"},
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
    {"lowercased", "lowercase"},
    {"uppercased", "uppercase"},
    // Words that add nothing.
    {"for/in all/each/every/any/the? the? given? input/inputs .", "."},
    {"always/also/already/initially/originally/given/provided/monotonically/simply", ""},
});

/// Replaces tokens wherever `match` moves the cursor and gives words.
TokenList rewritten(const TokenList& tokens,
                    const std::function<std::optional<std::string_view>(Cursor&)>& match) {
  TokenList result;
  for (Cursor cursor(tokens); !cursor.at(TokenKind::End);) {
    const std::size_t start = cursor.position;
    if (const auto words = match(cursor)) {
      const TokenList replacement = *tokenize(*words);
      result.insert(result.end(), replacement.begin(), replacement.end() - 1);
    } else {
      cursor.position = start;
      result.push_back(cursor.next());
    }
  }
  result.emplace_back();
  return result;
}

constexpr std::string_view conditions = "if/when/unless/except/but";

bool take_restatement_sign(Cursor& cursor) {
  return cursor.take("i . e") || cursor.take("e . g") || cursor.take("that is ,/:") ||
         cursor.take("in other words") || cursor.take("for example/instance") ||
         cursor.take("more? formally") || cursor.take("which means") || cursor.take("meaning");
}

/// Moves past the bracket that closes an open one, unless one of the words comes first.
bool take_through_bracket(Cursor& cursor, std::string_view stop_words) {
  for (int depth = 1; depth > 0;) {
    if (cursor.at(TokenKind::End) || cursor.sees(stop_words)) return false;
    const std::string& sign = cursor.next().folded;
    depth += sign == "(" ? 1 : sign == ")" ? -1 : 0;
  }
  return true;
}

/// What a value stands for, as in "0 (an empty cell) or 1 (a wall)". The cursor is in the bracket.
bool take_gloss(Cursor& cursor, const NameTable& names) {
  constexpr int most_words = 4;
  constexpr std::string_view restricting =
      "not/no/only/except/exclusive/excluding/excluded/at/if/when/unless/once/twice/or/and/even/"
      "odd/prime/mod/modulo/exactly/one/two/first/last/each/all/more/less";
  for (int word = 0; word < most_words && cursor.at(TokenKind::Word); ++word) {
    if (cursor.sees(restricting) || names.contains(cursor.peek().text)) return false;
    cursor.next();
  }
  return cursor.previous().type == TokenKind::Word && cursor.take(")");
}

bool take_aside(Cursor& cursor, const NameTable& names, bool lists_choices) {
  const TokenKind before = cursor.previous().type;
  if (cursor.take(",/./;")) {
    if (!take_restatement_sign(cursor) || cursor.sees_later(conditions)) return false;
    while (!cursor.at(TokenKind::End)) {
      // A further sentence may say something new.
      if (cursor.next().folded == "." && cursor.at(TokenKind::Word) && !cursor.peek().is_attached &&
          cursor.peek().text != cursor.peek().folded) {
        return false;
      }
    }
    return true;
  }
  if (!cursor.take("(")) return false;
  if (cursor.take("both? ends? inclusive )") || cursor.take("if any )") ||
      cursor.take("if it/they exist/exists )")) {
    return true;
  }
  if (cursor.peek().value == constant(0) && cursor.peek(1).folded == "-") {
    cursor.next();
    return cursor.take("- indexed/based )");
  }
  if (take_restatement_sign(cursor) || cursor.take("not necessarily") ||
      cursor.take("possibly empty/negative/equal") || cursor.take("see")) {
    return take_through_bracket(cursor, conditions);
  }
  return lists_choices && (before == TokenKind::Literal || before == TokenKind::Numeral) &&
         take_gloss(cursor, names);
}

/// "for each edges[i]" or "for every query", which a bound on an element means anyway.
bool take_every_element(Cursor& cursor, const NameTable& names) {
  const bool is_first = cursor.position == 0;
  if (!cursor.take(",? for each/all/every/any of? the? valid?")) return false;
  const std::size_t start = cursor.position;
  cursor.take("element/elements/row/rows/query/queries/edge/edges/pair/pairs/index/indices in/of?");
  if (!cursor.take("i/j") && names.contains(cursor.peek().text)) {
    const auto meaning = names.find(cursor.next().text);
    if (!meaning->second.is_whole) return false;
    while (cursor.take("[ i/j ]")) {
    }
  }
  cursor.take(",/and j");
  return cursor.position > start &&
         (is_first ? cursor.take(",/:") : cursor.take(".?") && cursor.at(TokenKind::End));
}

TokenList without_asides(const TokenList& tokens, const NameTable& names) {
  Cursor line(tokens);
  const bool lists_choices = line.sees_later("or/consist/consists/contain/contains");
  // For these it matters whether they hold of each element alone or of all together.
  const bool is_collective =
      line.sees_later("unique/distinct/different/sorted/same/sum/total/count/once/there/exactly");
  return rewritten(tokens, [&](Cursor& cursor) -> std::optional<std::string_view> {
    const std::size_t start = cursor.position;
    if (take_aside(cursor, names, lists_choices)) return "";
    cursor.position = start;
    if (!is_collective && take_every_element(cursor, names)) return "";
    return std::nullopt;
  });
}

TokenList in_plainer_words(const TokenList& tokens, const Model& model, const NameTable& names) {
  return rewritten(tokens, [&](Cursor& cursor) -> std::optional<std::string_view> {
    const Token& word = cursor.peek();
    if (word.type != TokenKind::Word || names.contains(word.text)) return std::nullopt;
    for (const auto& [phrase, plainer] : plainer_words) {
      if (cursor.take(phrase)) return plainer;
    }
    const bool is_doubled = word.folded.size() > 1 && word.folded == cursor.previous().folded;
    cursor.next();
    if (is_doubled) return "";
    // "The scores" are the numbers of `score`.
    if (!word.text.ends_with('s')) return std::nullopt;
    const auto list = names.find(std::string_view(word.text).substr(0, word.text.size() - 1));
    if (list == names.end() || !list->second.is_whole) return std::nullopt;
    const Field& field = model[list->second.expr.field()];
    if (field.kind != Kind::List || !model[field.item].is_leaf()) return std::nullopt;
    return list->first;
  });
}

}  // namespace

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
  return wordings;
}

}  // namespace judge::gen
