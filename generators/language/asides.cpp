/// Drops the parts of a line that add nothing to it, such as "(i.e., ...)" and "for each a[i]".

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generators/language/wording.h"

namespace judge::gen {
namespace {

constexpr std::string_view condition_words = "if/when/unless/except/but";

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
    if (!take_restatement_sign(cursor) || cursor.sees_later(condition_words)) return false;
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
    return take_through_bracket(cursor, condition_words);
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

}  // namespace

TokenList without_asides(const TokenList& tokens, const NameTable& names) {
  Cursor line(tokens);
  const bool lists_choices = line.sees_later("or/consist/consists/contain/contains");
  // For these it matters whether they hold of each element alone or of all together.
  const bool is_collective =
      line.sees_later("unique/distinct/different/sorted/same/sum/total/count/once/there/exactly");
  return rewrite_tokens(tokens, [&](Cursor& cursor) -> std::optional<std::string> {
    const std::size_t start = cursor.position;
    if (take_aside(cursor, names, lists_choices)) return "";
    cursor.position = start;
    if (!is_collective && take_every_element(cursor, names)) return "";
    return std::nullopt;
  });
}

}  // namespace judge::gen
