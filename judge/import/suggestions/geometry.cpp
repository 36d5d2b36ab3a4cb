/// Sentences on points, intervals, rectangles and the islands of a grid.

#include "judge/base/vectors.h"
#include "judge/import/suggestions/suggestions.h"

namespace judge::import {
namespace {

Suggestions point_suggestions() {
  constexpr std::string_view all_points =
      R"(^(all|each|every)( of)?( the)?( given)? (points?|positions?|coordinates?|locations?|cells?) )"
      R"((is|are) (pairwise )?(unique|distinct|different)\.?$|)"
      R"(^no two \w+ (\w+ ){0,3}(in|at|on|share|have|occupy) the same )"
      R"((point|position|location|coordinates?|square|cell)s?\.?$)";
  constexpr std::string_view rows_differ =
      R"(^no two (\w+) (are (the same|equal|identical)|(lead|refer|point) to the same \w+)\.?$|)"
      R"(^there are no (repeated|duplicated?) (roads|pairs|rows|points|intervals|queries) )"
      R"((in|among) (the )?\w+\.?$)";
  return {
      {all_points, "no point appears twice in @ and #", is_number_rows, is_numbers},
      {all_points, "no point appears twice in @ and #", is_number_rows, is_number_rows},
      {all_points, "no point appears twice in @", is_number_rows},
      {all_points, "all pairs (@[i], #[i]) are distinct", is_numbers, is_numbers},
      {R"(^all (?:the )?(?:tuples|triples|triplets) [\[(](\w+)\[i\], (\w+)\[i\], (\w+)\[i\][\])] )"
       R"(are (?:unique|distinct)\.?$)",
       R"(for all i < j: \1[i] != \1[j] or \2[i] != \2[j] or \3[i] != \3[j])"},
      {rows_differ, "all @[i] are distinct", is_rows},
      {R"(^(?:all|each|every) [\w ]+ [(\[](\w+(?:, ?\w+)+)[)\]] (?:is|are) (?:pairwise )?(?:unique|distinct)\.?$)",
       R"(all pairs (\1) are distinct)"},
      {R"(^the (\w+)(?: \w+)? of (?:each|every) \w+ is (?:unique|distinct)\.?$)",
       R"(all \1i are distinct)"},
      {R"(^(?:each|both|every) (?:array|list)s? contains? (?:unique|distinct) (\w+)s\.?$)",
       R"(all \1i are distinct)"},
      {R"(^no two \w+ (?:have|share) the same (\w+?)(?: point| time)?\.?$)",
       R"(all \1i are distinct)"},
      {R"(^(\w+) and (\w+) are not (?:in )?(\w+)\.?$)", "\\1 is not in \\3\n\\2 is not in \\3"},
  };
}

Suggestions overlap_suggestions() {
  constexpr std::string_view apart =
      R"(\b(non-?overlapping|disjoint) (intervals|ranges|segments)\b|)"
      R"(\b(intervals|ranges|segments|meetings|events|tiles) (\w+ ){0,3})"
      R"((not overlap|non-?overlapping|disjoint)\b|^no two \w+ (will )?(overlap|intersect)\b)";
  constexpr std::string_view sorted_apart =
      R"(\bsorted\b.*\b(non-?overlapping|disjoint)\b|\b(non-?overlapping|disjoint)\b.*\bsorted\b)";
  return {
      {R"(\b(non-?overlapping|disjoint) ([\w-]+ )?rectangles\b|)"
       R"(\brectangles (\w+ ){0,2}(not overlap|non-?overlapping)\b|^no two rectangles (overlap|intersect)\b)",
       "@ are non-overlapping rectangles", is_number_rows},
      {R"(\brepresents? (a )?valid rectangles?\b|\brectangles? ha(s|ve) (a )?(non.?zero|positive) area\.?$)",
       "@ is a rectangle", is_number_rows},
      {R"(\bsorted\b.*\b(non-?overlapping|disjoint)\b.*\[\w+, ?\w+\))",
       "@ do not overlap but may touch\n@[i][0] is sorted", is_number_rows},
      {sorted_apart, "@ do not overlap\n@[i][0] is sorted", is_number_rows},
      {apart, "@ are disjoint intervals", is_number_rows},
  };
}

Suggestions island_suggestions() {
  constexpr std::string_view straight =
      R"(\bcan only be (placed|laid) horizontally or vertically\b)";
  constexpr std::string_view on_empty_cell =
      R"(^(?:the )?(\w+) (?:is|will be|will always be|is always) (?:on |in )?an empty (?:cell|space)\.?$)";
  return {
      {on_empty_cell, R"(@[\1[0]][\1[1]] == '.')", is_grid},
      {on_empty_cell, R"(@[\1[0]][\1[1]] == 0)", is_number_rows},
      {R"(\b(?:exactly|only) (one|two|three) islands?\b)", R"(@ has exactly \1 islands)", is_grid},
      {R"((\bno|(not|n['’]t) have( any)?) ["“]?lakes\b)", "@ has no lakes", is_grid},
      {R"(^(all |each |every |the )*(group|island|region|block)s? (of \w+ )?(is|are) (an? )?rectang)",
       "the islands of @ are rectangles", is_grid},
      {straight, "the islands of 'X' in @ are straight lines", is_grid},
      {R"(^(the )?(\w+ ){1,2}is symmetric(al)?\.?$)", "@[i][j] == @[j][i]", is_rows},
  };
}

}  // namespace

Suggestions geometry_suggestions() {
  return point_suggestions() + overlap_suggestions() + island_suggestions();
}

}  // namespace judge::import
