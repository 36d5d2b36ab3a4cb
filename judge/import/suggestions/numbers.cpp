#include "judge/import/suggestions/suggestions.h"

namespace judge::import {

Suggestions number_suggestions() {
  constexpr std::string_view bare_permutation = R"(\A\w+ is a permutation\.?\z)";
  return {
      {R"(\A(\w+) ==? (\d+)\^[a-z],? (?:where|for(?: some)?)(?: integer)? )"
       R"((?:[a-z] (?:\w+ ){1,4}\[(\d+), ?(\d+)\]|(\d+) <= [a-z] <= (\d+))\.?\z)",
       "\\1 is a power of \\2\n\\2^\\3\\5 <= \\1 <= \\2^\\4\\6"},
      {R"(\A(\w+) ==? (\d+)\^[a-z],? for some (?:non-negative )?integer [a-z]\.?\z)",
       R"(\1 is a power of \2)"},
      {bare_permutation, "@ is a permutation of 1..@.length", is_numbers},
      {bare_permutation, "@ is a permutation of 0..@.length - 1", is_numbers},
  };
}

}  // namespace judge::import
