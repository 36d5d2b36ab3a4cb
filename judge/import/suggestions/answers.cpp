// Promises about the answer that call it something else. They are listed last, since a line about
// the input alone says more, and needs no oracle.

#include "judge/import/suggestions/suggestions.h"

namespace judge::import {

Suggestions answer_suggestions() {
  constexpr std::string_view exists = R"(an answer exists (that is, \1))";
  return {
      {R"(^(?:this|the (?:final|resulting|total|maximum|minimum)) )"
       R"((?:sum|count|number|total|value|cost|score|product) (?:(?:is|will|always|guaranteed|to) )*)"
       R"(fits? in(?:to|side)? (?:an? )?(?:signed )?(32|64)[- ]bits? (?:signed )?integer\.?$)",
       R"(the answer fits in a \1-bit integer)"},
      {R"(^(the [\w -]+ (?:without|before) (?:\w+ ){0,3}modulo(?: operation)?) (?:\w+ ){0,3}fits? )"
       R"(in(?:to|side)? (?:an? )?(?:signed )?(32|64)[- ]bits? (?:signed )?integer\.?$)",
       R"(intermediate values fit in a \2-bit integer (that is, \1 does))"},
      {R"(^((?:for the given \w+,? )?(?:(?:it is|it's|it will|there is|there will) always (?:be )?)"
       R"((?:possible|a way) to|(?:you|we) can always) [^.()]+)\.?$)",
       exists},
      // With another verb, it may be a permission.
      {R"(^((?:it is|it's|it will be|there is|there exists) (?:possible|a way|at least one way) to )"
       R"((?:reach|take|make|form|delete|remove|(?:re)?distribute|transport|find|finish|complete|)"
       R"(build|construct|obtain|achieve|sort|split|divide|partition|assign|(?:re)?arrange|)"
       R"(transform|convert|buy|pay|cover|fill|place|solve|satisfy) [^.()]+)\.?$)",
       exists},
      {R"(^((?:at least one|such an?|a valid|(?:the )?\w+ (?:smallest|largest)) (?:[\w-]+ ){1,3})"
       R"(exists?(?: for [\w ]+)?)\.?$)",
       exists},
      {R"(^(there (?:is|exists|will be) (?:always )?(?:an?|at least one) (?:valid|such|possible) \w+)"
       R"((?: \w+| (?:to|of|in|for) [\w ]+)?)\.?$)",
       exists},
      {R"(^(the \w+ can (?:always )?be (?:reconstructed|recovered|restored|decoded|solved))\.?$)",
       exists},
      {R"(^(there (?:will not be any|will be no|is no|are no) divisions? by (?:zero|0))\.?$)",
       exists},
      {R"(^(the \w+ with (?:the )?(?:maximum|minimum|largest|smallest|highest|lowest|most|fewest) )"
       R"(\w+ is unique)\.?$)",
       R"(the answer is unique (that is, \1))"},
  };
}

}  // namespace judge::import
