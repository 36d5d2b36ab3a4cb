#pragma once

/// The words for how many there are of something, and for how often it appears.

#include <optional>
#include <string_view>

#include "generators/formula/grammar.h"

namespace judge::gen::logic {

/// Nouns for the numbers or letters of a list, and for its items of whatever kind.
inline constexpr std::string_view leaf_nouns =
    "value/values/integer/integers/number/numbers/character/characters/letter/letters";
inline constexpr std::string_view item_nouns =
    "element/elements/word/words/string/strings/item/items/entry/entries";

struct Amount {
  RelationOp comparison;
  Formula count;
};

/// "three", "20", "n / 2".
Parsed read_count_word(FormulaReader& reader);
/// "at least two", "only one", "no".
std::optional<Amount> read_amount(FormulaReader& reader);
/// "twice", "at most three times".
std::optional<Amount> read_times(FormulaReader& reader);

}  // namespace judge::gen::logic
