/// Sentences about counts, sums and pairs, which formulas can state.

#include <string_view>

#include "judge/import/suggestions/suggestions.h"

namespace judge::import {
namespace {

constexpr std::string_view one_solution_words =
    R"(\b(exactly|only) one (valid |such |unique )?(solution|answer|pair)\b|)"
    R"(\b(solution|answer|pair) (always )?exists and is unique)";
/// The prose of a problem that asks for the pair with a given sum.
constexpr std::string_view pair_sum_prose =
    R"(\b(two (\w+ ){0,2}(numbers|integers|elements|indices|indexes|values|items)|a pair of \w+)\b)"
    R"([^\n]{0,80}\b((adds?|sums?) (up )?to|sum (is|equals?))\b)";
constexpr std::string_view can_be_done_words =
    R"(\b(operations? (\w+ ){0,3}(possible|be performed)|possible to (delete|remove) all)\b)";

}  // namespace

Suggestions count_suggestions() {
  return {
      {one_solution_words, "count(i < j: @[i] + @[j] == #) == 1", is_numbers, is_integer,
       pair_sum_prose},
      {R"(\b(?:every|each|all the|all) \w+ (?:\w+ ){0,3}appears? (?:exactly )?(twice|\w+ times),? )"
       R"(except (?:for )?(one|two)\b(?:\.|$|[^.]*\b(?:once|single)\b))",
       R"(each element of @ appears \1 except for \2 which appears once)", is_flat},
      {R"(\bexactly (one|two) \w+ appears? only once and all (?:the )?others? (?:\w+ )?appears? )"
       R"((?:exactly )?(twice|\w+ times))",
       R"(each element of @ appears \2 except for \1 which appears once)", is_flat},
      {R"(\b(?:every|each) (?:element|integer|number|value|character|letter) (?:appears|occurs) )"
       R"((at (?:most|least) (?:twice|\w+ times)|once or twice)(?:[,.]|$))",
       R"(each element of @ appears \1)", is_sequence},
      {R"(\bmajority (element|value) (\w+ )?exists?\b|\b(is|be|has) (always )?a majority (element|value)|)"
       R"(\b(exactly|only) one dominant (element|value))",
       "exists i: count(j: @[j] == @[i]) > @.length / 2", is_flat},
      {R"(^for each (\w+), there (?:will be|are|is) (at (?:least|most) \w+) \w+\.?$)",
       R"(each \1 appears \2 times)"},
      {R"(\b(at most|at least|exactly) (\w+) (?:index|indices|elements?|\w+) (?:has|have|is|are) )"
       R"((?:an? )?(negative|positive|zero|odd|even)\b)",
       R"(there are \1 \2 \3 values in @)", is_numbers},
      {R"(\bno (?:two )?(?:consecutive|adjacent) (?:repeating|repeated|equal|identical) \w+ )"
       R"([^.]*\bexcept (?:for )?('.'))",
       R"(@[i] != @[i + 1] or @[i] == \1)", is_text},
      {R"((\w+(?:\[i\])?) (?:will not be|is not|is never) (?:equal to )?the (?:value of the )?root\b)",
       R"(not \1 == @.val)", is_tree},
      {R"(\bha(ve|s) (a )?different (total|sum)\b)", "sum(i: @[i]) != sum(j: #[j])", is_numbers,
       is_numbers},
      {R"(\bpossible to (re)?(distribute|pack|fit) [^.]*\b(in|into|among)\b)",
       "sum(i: @[i]) <= sum(j: #[j])", is_numbers, is_numbers,
       R"(\b(can|may) be (distributed|split|divided)\b)"},
      {R"(\b(occurrences|count|frequency|balance|stock) of (an?|any|each) \w+ (will|is) (not|never) )"
       R"((be(come)? )?negative)",
       "for all i: sum(j <= i where @[j] == @[i]: #[j]) >= 0", is_numbers, is_numbers},
      {can_be_done_words, "for all i: 2 * count(j <= i: @[j] == '*') <= i + 1", is_text, nullptr,
       R"(\b(closest|nearest) non-star \w+ (to|on) (its|the) left)"},
      {can_be_done_words, "for all i: 2 * count(j <= i: @[j] is a digit) <= i + 1", is_text,
       nullptr, R"(\b(closest|nearest) non-digit \w+ (to|on) (its|the) left)"},
      {R"(\bnumber of edges (?:in the graph )?(?:is|will be) in the range \[([^,\]]+), ?([^\]]+)\])",
       R"(\1 <= sum(@[i].length) <= \2)", is_number_rows, nullptr,
       R"(\bdirected graph\b[^\n]*\n?[^\n]*\[i\] is [^\n]*\b(adjacent|neighbou?rs)\b)"},
      {R"(^(\w+) and (\w+) (represent|are) [^.]*\brectangles? with (an? )?(non-zero|positive) area)",
       "\\1[0] < \\1[2] and \\1[1] < \\1[3]\n\\2[0] < \\2[2] and \\2[1] < \\2[3]"},
      {R"(\[i\] lies on the (boundary|border|perimeter) of the square)",
       "0 <= @[i][0], @[i][1] <= #\n@[i][0] == 0 or @[i][0] == # or @[i][1] == 0 or @[i][1] == #",
       is_number_rows, is_integer},
  };
}

}  // namespace judge::import
