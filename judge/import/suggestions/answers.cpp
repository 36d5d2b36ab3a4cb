// Promises about the answer that call it something else. They are listed last, since a line about
// the input alone says more, and needs no oracle.

#include "judge/import/suggestions/suggestions.h"

namespace judge::import {

Suggestions answer_suggestions() {
  return {
      {R"((?:^|that |guaranteed )(?:this|the (?:final|resulting|total|maximum|minimum)) )"
       R"((?:sum|count|number|total|value|cost|score|product) (?:\w+ ){0,3}fits? in(?:to|side)? )"
       R"((?:an? )?(?:signed )?(32|64)[- ]bits? (?:signed )?integer\.?$)",
       R"(the answer fits in a \1-bit integer)"},
      {R"(\b(the [\w -]+ (?:without|before) (?:\w+ ){0,3}modulo(?: operation)?) (?:\w+ ){0,3}fits? )"
       R"(in(?:to|side)? (?:an? )?(?:signed )?(32|64)[- ]bits? (?:signed )?integer\.?$)",
       R"(intermediate values fit in a \2-bit integer (that is, \1))"},
      {R"(\b(?:guaranteed|generated|designed|assume)\b[\w ]*?\b((?:it is|it's|it will be|there is) )"
       R"((?:always )?(?:possible|a way) to [^.()]+|(?:you|we) can always [^.()]+)\.?$)",
       R"(an answer exists (that is, \1))"},
      {R"(\b(?:guaranteed|generated|designed|assume)\b[\w ]*?\b((?:at least one|such an?|a valid|)"
       R"(the \w+ (?:smallest|largest)) (?:[\w-]+ ){1,3}(?:always )?exists?(?: for [\w ]+)?)\.?$)",
       R"(an answer exists (that is, \1))"},
      {R"(\b(?:guaranteed|generated|designed|assume)\b[\w ]*?\b(there (?:is|exists|will be) )"
       R"((?:always (?:an?|at least one)|at least one|a) (?:valid|such|possible) \w+)\.?$)",
       R"(an answer exists (that is, \1))"},
      {R"(\b(?:guaranteed|generated|designed|assume)\b[\w ]*?\b(the \w+ with (?:the )?)"
       R"((?:maximum|minimum|largest|smallest|highest|lowest|most|fewest) \w+ is unique)\.?$)",
       R"(the answer is unique (that is, \1))"},
  };
}

}  // namespace judge::import
