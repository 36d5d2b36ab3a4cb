/// Sentences on the order of a list or a grid, and on which values it holds how often.

#include "judge/base/vectors.h"
#include "judge/import/suggestions/suggestions.h"

namespace judge::import {
namespace {

Suggestions grid_order_suggestions() {
  constexpr std::string_view both_fall =
      R"((non-increasing|decreasing|descending).*\b(row-wise and column-wise|rows? and (each )?columns?)\b|)"
      R"(\brows? and (each )?columns?\b.*(non-increasing|[^-]decreasing|descending))";
  constexpr std::string_view both_sorted =
      R"(\bsorted\b.*\b(row-wise and column-wise|rows? and (each )?columns?)\b|)"
      R"(\brows? and (each )?columns?\b.*\bsorted\b)";
  constexpr std::string_view row_sorted = R"(\b(each|every) row (\w+ ){0,3}sorted\b)";
  constexpr std::string_view column_sorted = R"(\b(each|every) column (\w+ ){0,3}sorted\b)";
  return {
      {both_sorted, "each row and column of @ is sorted", is_rows},
      {both_fall, "each row and column of @ is sorted in non-increasing order", is_rows},
      {R"(\b(each|every) row (\w+ ){0,3}sorted (in )?(a )?strictly (increasing|ascending))",
       "@[i] is strictly increasing", is_rows},
      {row_sorted, "@[i] is sorted", is_rows},
      {row_sorted, "@[i] is sorted in non-increasing order", is_rows},
      {column_sorted, "each column of @ is sorted", is_rows},
      {column_sorted, "each column of @ is sorted in non-increasing order", is_rows},
      {R"(\bfirst (\w+ )?(of|in) (each|every) row is (\w+ )?(greater|larger) than the last\b)",
       "the first value of each row of @ is greater than the last of the previous row", is_rows},
  };
}

Suggestions list_order_suggestions() {
  constexpr std::string_view rotated =
      R"(\b(sorted|ascending|increasing)\b.*\brotated\b|\brotated (sorted|at|around)\b)";
  return {
      {R"(\bsorted\b.*\bintegers? ([a-z])\b.*\bthe number of (?:\w+ )?elements in (\w+))",
       R"(the first \1 elements of \2 are sorted and the rest are 0)", nullptr, nullptr,
       R"(\b(set to|filled with|padded with) (0|zero))"},
      {R"(\bfirst ([a-z]) (?:elements|values|integers) of (\w+) are sorted\b)",
       R"(the first \1 elements of \2 are sorted)"},
      {R"(\brotated\b.*\b(unique|distinct)\b|\b(unique|distinct)\b.*\brotated\b)",
       "@ is sorted and rotated\nall values of @ are unique", is_numbers},
      {rotated, "@ is sorted and rotated", is_numbers},
      {R"(\b(is|be|given) an? (\w+ )?mountain\b)", "@ is a mountain", is_numbers},
      {R"(^(?:\w+ ){1,5}in strictly (?:ascending|increasing) order (?:by|of) (?:their |the )?(\w+?)s?\.?$)",
       R"(\1i is strictly increasing)"},
      {R"(^(?:\w+ ){1,5}(?:sorted|in (?:ascending|non-decreasing) order) (?:by|according to) (?:their |the )?(\w+?)s?\.?$)",
       R"(\1i is sorted)"},
  };
}

Suggestions repetition_suggestions() {
  constexpr std::string_view permutation =
      R"(^(all [\w ]+ (unique|distinct)[.,]? (and )?)?\w+ is a (valid )?permutation\.?$)";
  constexpr std::string_view each_once =
      R"(\b(?:each|every|all)(?: of)?(?: the)? (?:integer|number|value)s? )"
      R"((?:from|between|in the range) \[?(\d)(?: to| and|,) ([\w^*+ -]+?)\]?(?: \(inclusive\))? )"
      R"((?:(?:appears?|occurs?) (?:in \w+ )?)?exactly once(?: in \w+)?\.?$)";
  constexpr std::string_view repeated =
      R"(\b(only|exactly) one (repeated|duplicate|duplicated) (number|integer|value|element)\b|)"
      R"(\b(only|exactly) one (number|integer|value|element) (\w+ ){0,2}(repeats|is (repeated|duplicated))\.?$)";
  return {
      {permutation, "@ is a permutation of 1..@.length", is_numbers},
      {permutation, "@ is a permutation of 0..@.length - 1", is_numbers},
      {each_once, R"(@ is a permutation of \1..\2)", is_numbers},
      {each_once, R"(@ is a permutation of \1..\2)", is_number_rows},
      {R"(\bone (?:of them|\w+) (?:which |that )?is repeated (?:exactly )?([a-z]) times\.?$)",
       R"(one value of @ appears \1 times and the others at most once)", is_numbers},
      {R"(\bexactly once,? except (for )?(\w+ ){1,3}appears twice\b)",
       "one value of @ appears twice and the others at most once", is_sequence},
      {repeated, "one value of @ appears at least twice and the others at most once", is_numbers},
      {R"(\b(occurs?|appears?) in \w+\[0\] also (occurs?|appears?) in \w+\[[ij]\]|)"
       R"(\b(are|is an?) (permutation|anagram|rearrangement)s? of (each other|one another|\w+\[0\]))",
       "the rows of @ are permutations of each other", is_grid},
      {R"(^(?:each|every|all)(?: the)? \w+ (?:in|of) (\w+) (?:is guaranteed to |will |also )*)"
       R"((?:appears?|occurs?|exists?|(?:is|are|be) present) in (?:the )?(\w+)(?: array| list)?\.?$)",
       R"(\1[i] is in \2)"},
      {R"(^no \w+ (?:is present|is|appears|occurs|exists) in both (\w+) and (\w+)\.?$)",
       R"(\1[i] is not in \2)"},
      {R"(^all (the )?(lists|sets|groups) (\w+ ){0,4}are (distinct|unique|different)\b.*\b(sort|order))",
       "the rows of @ are distinct in any order", is_rows},
      {R"(\bits (parent|prefix)( \w+)? (will|is) also (be )?(in|given|present|listed)\b)",
       "every prefix of a row of @ is a row", is_rows},
  };
}

}  // namespace

Suggestions order_suggestions() {
  return grid_order_suggestions() + list_order_suggestions() + repetition_suggestions();
}

}  // namespace judge::import
