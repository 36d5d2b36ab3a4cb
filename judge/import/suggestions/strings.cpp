/// Alphabets, numbers as digits, times, addresses, and strings that are made of another's letters.

#include "judge/base/vectors.h"
#include "judge/import/suggestions/suggestions.h"

namespace judge::import {
namespace {

Suggestions alphabet_suggestions() {
  return {
      {R"(^(\w+(?:\[\w\])*) consists? of (.*?)\.?$)", R"(the rest of \1 are \2)"},
      {R"(^(\w+) consists of (?:integers|numbers)(,? and .*) separated by [\w ]*spaces\.?$)",
       R"(\1 consists of spaces, digits\2)"},
      {R"(^(\w+) consists of (?:integers|numbers)(,? (?:and )?(?:operators|').*)$)",
       R"(\1 consists of digits\2)"},
      {R"(\bno control characters\b)", "@ consists of printable characters", is_text},
      {R"(\bshuffl.*\b(one|an?|1) (more|extra|additional) (letter|character)\b)",
       "@ is a permutation of # with 1 more", is_text, is_text},
      {R"(^(\w+) (?:can|could) (?:always )?be (?:spelled|typed|written) (?:by|from|with|using|on)\b)",
       R"(every character of \1 occurs in @)", is_text},
      {.words =
           R"(^all (?:the )?(?:characters|letters) (?:that \w+ )?in (\w+)\[0\] also \w+ in \w+\[[ij]\])",
       .lines = R"(all strings of \1 are anagrams of each other)",
       .prose = R"(\[i\] are (unique|distinct))"},
      {R"(\b(each|every) (token|word) is either an? (\w+ )?number\b.* or an? word\b)",
       R"(@ does not match .*([0-9][A-Za-z]|[A-Za-z][0-9]).*)", is_text},
  };
}

Suggestions digit_suggestions() {
  constexpr std::string_view no_leading_zeros =
      R"(^(the |both |all )?(given |input |two )*(numbers?|integers?|strings?|inputs?|lists? represents? a number that) )"
      R"(((do|does|will) not|cannot) (have|contain) (any )?leading (zeroe?s?|0's)(,? except .* itself)?\.?$)";
  constexpr std::string_view is_reversed =
      R"(stored in reverse|least significant digit (comes )?first)";
  return {
      {no_leading_zeros,
       "@[@.length - 1] >= min(@.length - 1, 1)\n#[#.length - 1] >= min(#.length - 1, 1)",
       is_ordered, is_ordered, is_reversed},
      {no_leading_zeros, "@[@.length - 1] >= min(@.length - 1, 1)", is_ordered, nullptr,
       is_reversed},
      {no_leading_zeros, "@[0] >= min(@.length - 1, 1)\n#[0] >= min(#.length - 1, 1)", is_ordered,
       is_ordered},
      {no_leading_zeros, "@[0] >= min(@.length - 1, 1)", is_ordered},
      {no_leading_zeros, "@ and # have no leading zeros", is_text, is_text},
      {no_leading_zeros, "@ has no leading zeros", is_text},
      {R"(\bgiven an? (\w+ )?string \w+\W+(without|with no) leading zero)",
       "@ has no leading zeros", is_text},
      {R"(^(\d+) <= (?:int\()?(\w+)\)? <= (?:int\()?(\w+)\)? < ([\d^ *]+)\.?$)",
       "\\2 and \\3 represent integers in the range [\\1, \\4 - 1]\n\\2 <= \\3"},
      {R"(^(\d+) <= (?:int\()?(\w+)\)? <= (?:int\()?(\w+)\)? <= ([\d^ *-]+)\.?$)",
       "\\2 and \\3 represent integers in the range [\\1, \\4]\n\\2 <= \\3"},
      {R"(^(\d+) <= (\w+) <= ([\d^ *-]+)\.?$)",
       R"(\2 represents an integer in the range [\1, \3])"},
  };
}

/// Times in which some digits are hidden.
Suggestions clock_suggestions() {
  constexpr std::string_view of_a_time =
      R"(\b(format|formatted as) .?hh:mm\b|\bformat time\b|^.?00.? <= (hh|mm) <= .?(11|23|59).?$|)"
      R"(\b(time between|valid time)\b.*\b(obtain|produce|replac)|\b(obtain|produce) a valid time\b|)"
      R"(\bdigits (might|may|can) be replaced with .\?)";
  return {
      {of_a_time, R"(@ matches ([0?][0-9?]|1[01?]):[0-5?][0-9?])", is_text, nullptr,
       R"((?s)12-hour.*["']\?["'])"},
      {of_a_time, R"(@ matches ([01?][0-9?]|2[0-3?]):[0-5?][0-9?])", is_text, nullptr,
       R"((?s)\b23\b.*\?|\?.*\b23\b)"},
  };
}

/// `\x40` is the sign that `@` cannot be here.
Suggestions address_suggestions() {
  return {
      {R"(^each (\w+\[i\]) contains exactly one '@' character\.?$)", R"(\1 matches [^@]*@[^@]*)"},
      {R"(^all local and domain names are non-?empty\.?$)", R"(@[i] matches .+\x40.+)", is_texts},
      {R"(^local names do not start with (?:an? )?('.')(?: character)?\.?$)",
       R"(@[i] does not start with \1)", is_texts},
      {R"-(^domain names end with (?:the )?("[\w.]+")(?: suffix)?\.?$)-", R"(@[i] ends with \1)",
       is_texts},
      {R"-(^domain names (?:must )?contain at least one character before (?:the )?"\.(\w+)"(?: suffix)?\.?$)-",
       R"(@[i] matches .*\x40.+\.\1)", is_texts},
      {R"-(\bstring (\w+) in the format ("[^"]*[<{][^"]*"))-", R"(\1 is in the format \2)"},
  };
}

}  // namespace

Suggestions string_suggestions() {
  return alphabet_suggestions() + digit_suggestions() + clock_suggestions() + address_suggestions();
}

}  // namespace judge::import
