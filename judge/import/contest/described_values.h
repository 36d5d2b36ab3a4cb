#pragma once

/// The values that one sentence of prose names, counts or bounds.

#include <optional>
#include <string>
#include <vector>

#include "judge/import/contest/names.h"

namespace judge::import::contest {

inline constexpr std::string_view value_nouns =
    "integers?|numbers?|values?|(?:bit)?strings?|words?|characters?|letters?|digits?|symbols?|"
    "elements?|reals?|ints?|coordinates|indices|indexes|arrays?|sequences?|permutations?|names?";

struct DescribedValue {
  Symbol symbol;                     ///< Its stem is empty if the sentence does not name it.
  std::optional<std::string> count;  ///< Of a list, as the statement spells it: "n-1".
  std::string first = "1";           ///< The first index of a list.
  bool is_text = false;
  bool is_only_bounded = false;  ///< The sentence does not list it, so it may be on another line.
};

/// Up to where the sentence turns from what a line holds to what that means.
std::string_view before_gloss(std::string_view sentence);

/// In the order in which it first names them. `names` has what earlier sentences declared.
std::vector<DescribedValue> find_values(const SentenceParts& sentence, const Names& names,
                                        bool is_in_rows);

}  // namespace judge::import::contest
