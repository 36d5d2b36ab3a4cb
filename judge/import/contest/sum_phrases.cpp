/// Limits on a sum, within one test or over all of them.

#include <fmt/core.h>

#include "judge/import/contest/phrases.h"

namespace judge::import::contest {
namespace {

constexpr std::string_view limit_words =
    R"((?:(?:do(?:es)?|will|would|should|must|can) ?(?:not|n't) exceed|won't exceed|not exceeding|never exceeds?|(?:is|are|will be)(?: both)? (?:at most|not? (?:more|greater|larger) than|less than or equal to|(less than))|<=) ?)";

/// The terms whose sums are meant: "n and m", "the lengths of the strings".
Words summed_terms(std::string_view what, const Sentence& sentence) {
  const bool is_length = Regex(R"(\b(lengths?|characters|letters|symbols)\b)").occurs_in(what);
  const std::string listed = rewritten(
      what,
      {{R"(\b(?:over|across|for|in|among|on|per|from|within) (?:all|each|every|the|a|one|different|\S+ test)\b.*)",
        ""},
       {R"((\w+\[)[^\]]*\](?:, ?\w+\[[^\]]*\])*,? ?\.\.\.,? ?\w+\[[^\]]*\])", R"(\1i])"},
       {R"(\b(?:the|all|of|values?|total|sum|lengths?|strings?|given|arrays?|words|numbers?|integers?|in|input|both|each)\b)",
        ""},
       {R"(\band\b)", ","}});
  Words terms;
  for (const std::string& part : split_outside_brackets(listed, ",")) {
    const Words renamed = in_layout_names(part, sentence.context());
    if (renamed.empty() && !is_length) return {};
    for (const std::string& term : renamed) {
      const Subjects named =
          sentence.context().variables.find(symbols_in(part + " x")[0], sentence.context().scope);
      const bool is_text = !named.empty() && named[0]->is_text() && !term.starts_with('|');
      terms.push_back(is_text ? "|" + term + "|"
                      : is_length && !named.empty() && named[0]->is_list() && !named[0]->is_text()
                          ? named[0]->name + ".length"
                          : term);
    }
  }
  if (!terms.empty() || !is_length) return terms;
  for (const Variable* word : sentence.subjects(is_word))
    terms.push_back("|" + word->element() + "|");
  return terms.size() > 1 ? Words{join(terms, " + ")} : terms;
}

}  // namespace

void take_sum_phrases(Sentence& sentence) {
  const bool has_tests = sentence.context().variables.has_tests();
  const bool is_within_test =
      sentence.says(R"(\b(in|for|within) (each|every|one|a single) test ?case\b)") &&
      !sentence.says(R"(\b(over|across|all)\b)");
  const std::string expression = fmt::format(
      R"(\b(?:(?:total )?sums?(?: of)?|total( (?:length|number of (?:characters|letters)))(?: of)?|total(?: value)? of) (.+?),? {}{})",
      limit_words, amount_pattern);
  sentence.take(expression, [&](const Match& match) {
    const auto limit = sentence.amount(match[4]);
    const Words terms = summed_terms(fmt::format("{} {}", match[1], match[2]), sentence);
    if (!limit || terms.empty()) return false;
    const std::string most = *limit + (match[3].empty() ? "" : " - 1");
    for (const std::string& term : terms) {
      const std::string total =
          Regex(R"(\|[^|]*\[[^|]*\||\w+\[i\](\[j\])?)").rewrite(term, "sum(\\0)");
      sentence.state({{has_tests && !is_within_test
                           ? fmt::format("the sum of {} over all tests <= {}", total, most)
                           : fmt::format("{} <= {}", total, most)}});
    }
    return true;
  });
}

}  // namespace judge::import::contest
