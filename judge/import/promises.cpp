#include "judge/import/promises.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "judge/base/text.h"
#include "judge/import/clauses.h"
#include "judge/import/prose.h"
#include "judge/import/regex.h"

namespace judge::import {
namespace {

/// A property that a description may give the input, and what matches a line that states it.
struct DescribedProperty {
  std::string_view words;
  std::string_view stated;
};

constexpr auto described_properties = std::to_array<DescribedProperty>({
    {R"(\b(distinct|unique)\b|\b(no|without)( any)? (duplicate|repeat|repetition)|\bno two\b|)"
     R"(\ba different (integer|number))",
     R"(unique|distinct|differ|permutation|strictly|!=|once|twice|repeat|duplicate|no two|)"
     R"(search tree|\[i - 1\]\S* < |< \w+\[i \+ 1\])"},
    {R"(\bsorted\b|\b(ascending|descending|(in|de)creasing) order|\bstrictly (in|de)creasing)",
     R"(sorted|creasing|scending|search tree|\[i - 1\]\S* <|<=? \w+\[i \+ 1\])"},
    {R"(\b(same|equal) (length|size))",
     R"(length ==|== \S+\]\.length|(== \S+length(?s:.*)){2}|same length|rearrangement)"},
    {R"(\b(permutation|anagram|shuffl\w+|rearrange(d|ment))\b)",
     "permutation|anagram|rearrangement|shuffl|differ"},
    {R"(\brotated\b)", "rotat"},
    {R"(\bmountain (array|sequence))", "mountain"},
    {R"(\bpalindrom)", "palindrom"},
    {R"(\b(valid|well-formed|balanced)\b)",
     "valid|balanced|matches|format|search tree|form a tree"},
    {R"(\bconnected,? (\w+,? ){0,2}(graph|network)|\b(graph|network) is connected|)"
     R"(\b(any|every|each) \w+ (can|is) (reach|be reach))",
     "connected|tree|reach"},
    {R"(\b(non-?overlapping|disjoint|(do|does|will) not (overlap|intersect))\b)",
     R"(overlap|disjoint|intersect|\] <=? \S+\[i \+ 1)"},
    {R"(\bacyclic|\bno cycles?|without (any )?cycles)", "acyclic|tree|cycle"},
    {R"(\b(no|without|not have|not contain)( any)? leading (zero|0))",
     R"(leading|\[0\] (is|==|!=))"},
    {R"(\bis an? (subset|subsequence|substring|prefix|suffix) of|\b(exists?|appears?|occurs?) in\b|)"
     R"(\b(is|are) (also|present|contained) in\b)",
     "subset|subsequence|substring|prefix|suffix|is in|appear|rearrangement"},
    {R"(\b(appears?|occurs?) (exactly |only |at most |at least )?(once|twice|\w+ times)|exactly once)",
     "appear|occur|once|twice|count|differ"},
    {R"(\b(is|was|are|were) (\w+ly )?(generated|obtained|created|formed|produced|derived) (by|from))",
     "generated|obtained|rearrangement|shuffl"},
    {R"(\b(perfect|complete|full) binary tree)", "perfect|complete|full"},
    {R"(\bpower of (two|2)\b)", R"(power|2\^[a-z])"},
    {R"(\bsymmetric\b)", R"(symmetric|\[j\]\[i\])"},
    {R"(\b(there (is|are)|contains?|with) (exactly|only|at most|at least) (one|two) )",
     "exactly|only one|at most|at least|count|twice|holds|is one of"},
    {R"(\b(in|of|has|have|follows?) the (\w+ )?(format|form) ")", "form|matches|valid"},
});

/// Whether a description names a property that the lines do not.
bool names_unstated_property(std::string_view description, std::string_view lines) {
  const Regex allowed(
      R"(\b(not necessarily|may( or may not)?|might|can|could|possibl[ey]|)"
      R"(not guaranteed to)( not)? (be|contain|have|[a-qs-z][\w-]*|rot\w+)( [\w-]+){0,2})");
  const std::string text = allowed.rewrite(description, "");
  return std::ranges::any_of(described_properties, [&](const DescribedProperty& property) {
    return Regex(property.words).occurs_in(text) && !Regex(property.stated).occurs_in(lines);
  });
}

/// Whether a sentence that sounds like a promise is a rule of the game, or a fact that follows.
bool restricts_no_input(std::string_view sentence, const Statement& statement) {
  const Regex rule(
      R"(optimally|infinite|unlimited|\b(can|to|that) guarantee\b|can be (shown|prove[dn])|)"
      R"(\A(the )?(returned|output)\b.*\bshould be formatted|\bthat (do|does) not appear in\b|)"
      R"(determine (if|whether)|\b(does not|doesn't) fit|\bnot guaranteed|\bgiven access\b|)"
      R"(\b(that|which|who) (is|are) guaranteed to|\b(as|since|because) you (may|can) assume|)"
      R"(\bassum.*\b(surrounded by|outside (of )?the|negligible|no time|instant|constant speed|)"
      R"(truncat|[01]-indexed|does not count|not count as|independent))");
  if (rule.occurs_in(sentence)) return true;
  // A word that the statement defines for its task, said of something other than the input.
  return Regex(R"(\b(is|are) always valid)").occurs_in(sentence) &&
         Regex(R"((considered|called) valid|is valid if)").occurs_in(statement.prose) &&
         !Regex(R"(\b(given|input|tests?|assume|guarantee))").occurs_in(sentence);
}

/// Without a first clause that is no part of the promise: "Return any, and it is guaranteed that".
std::string from_the_promise_on(std::string_view sentence, std::string_view lines) {
  const auto match =
      Regex(R"(\A(.*?), (?:and|but) ((?:it is guaranteed|you (?:may|can) assume).*))")
          .first(sentence);
  const bool is_apart = match && !has_promise_phrase((*match)[1], lines) &&
                        !Regex(R"(\b(if|when|for each)\b)").occurs_in((*match)[1]);
  return std::string(is_apart ? (*match)[2] : sentence);
}

bool has_only_numbers(const gen::Signature& signature) {
  return !signature.is_design() &&
         std::ranges::all_of(signature.all_parameters(), [](const gen::Parameter& parameter) {
           return parameter.type.is(gen::TypeKind::Integer);
         });
}

}  // namespace

void add_described_properties(ConstraintDraft& draft,
                              std::span<const InputDescription> descriptions) {
  for (const InputDescription& description : descriptions) {
    const std::string lines = draft.all_words();
    if (draft.assumed() == 0 && !names_unstated_property(description.part, lines)) continue;
    for (const std::string& claim : claims_in(description.part, draft.signature())) {
      const bool is_property = names_unstated_property(claim, lines);
      if (!is_property && draft.assumed() == 0) continue;
      const auto meaning = draft.try_reading(std::vector{claim});
      if (!meaning || contains(draft.all_words(), meaning->front())) continue;
      auto longer =
          draft.with_inserted(draft.lines().size(), {{.pasted = claim, .inferred = true}});
      if (longer && (is_property || longer->domain().assumptions != draft.domain().assumptions)) {
        draft = std::move(*longer);
      }
    }
  }
}

std::vector<std::string> find_promises(const ConstraintDraft& draft,
                                       std::span<const InputDescription> descriptions) {
  const Statement& statement = draft.statement();
  const std::string lines = draft.all_words();
  // What is said to be sorted or distinct is then some array of the story.
  const bool describes_inputs = !has_only_numbers(draft.signature());
  const auto is_promise = [&](std::string_view sentence) {
    const auto described = std::ranges::find(descriptions, sentence, &InputDescription::sentence);
    if (described != descriptions.end() &&
        (described->is_guaranteed ||
         (describes_inputs && names_unstated_property(described->part, lines)))) {
      return true;
    }
    return has_promise_phrase(sentence, lines);
  };
  std::vector<std::string> found;
  const std::string text = statement.prose + statement.notes;
  for (const std::string_view sentence : split_lines(text)) {
    if (is_promise(sentence) && !without_lead_in(sentence).empty() &&
        !restricts_no_input(sentence, statement)) {
      found.push_back(from_the_promise_on(sentence, lines));
    }
  }
  return found;
}

std::vector<std::string> find_lost_adjectives(const ConstraintDraft& draft,
                                              std::span<const InputDescription> descriptions) {
  std::vector<std::string> lost;
  if (has_only_numbers(draft.signature())) return lost;
  const std::string lines = draft.all_words();
  for (const InputDescription& description : descriptions) {
    const auto adjective = Regex(R"(\b(an?|two|of) (sorted|distinct) )").first(description.part);
    if (adjective && names_unstated_property((*adjective)[2], lines)) {
      lost.push_back(description.sentence);
    }
  }
  return lost;
}

}  // namespace judge::import
