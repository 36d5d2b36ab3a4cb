#include "judge/import/clauses.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "judge/base/text.h"
#include "judge/import/regex.h"

namespace judge::import {
namespace {

constexpr std::string_view lead_ins =
    R"(\A(?:(?:)"
    R"((?:also|additionally|moreover|furthermore|however|finally|here|in addition|besides|and|but|)"
    R"(for simplicity|in this problem|(?:under|for|with) the (?:given )?constraints)|)"
    R"((?:please )?(?:notes?|notice|remember|keep in mind)(?: that|:| ?\d:)|)"
    R"((?:(?:you|we) (?:may|can|could|should) (?:safely |also |always )?)?assume(?: that)?|)"
    R"((?:it is|it['’]s|it will be|you are|you['’]re) (?:also |always )?)"
    R"((?:(?:guaranteed?|assured|ensured)(?: that)?|(?:known|given) that)|)"
    R"((?:we|the \w+(?: cases| data)?) (?:also )?(?:guarantees?|ensures?)(?: that)?|)"
    R"((?:the |all |each )*(?:given )?(?:tests?|test ?cases?|inputs?|data)(?: data)? )"
    R"((?:is|are|will be|was|were|ha(?:s|ve) been) )"
    R"((?:generated|designed|made|chosen|constructed|guaranteed|given) )"
    R"((?:such |so |in (?:such )?a (?:way|manner) (?:such )?|to (?:ensure|guarantee) )?that)"
    R"()[,:]?(?: +|$))+)";

constexpr std::string_view finite_verb =
    R"(\b(?:is|are|will|has|have|does|do|can|cannot|must|may|consists?|contains?|appears?|)"
    R"(exists?|fits?|forms|represents?|occurs?|lies?|follows|starts|ends)\b|[<>!=]=|[<>≤≥])";

/// Whether a place in a text is outside all brackets and quotations.
bool is_outermost(std::string_view text, std::size_t place) {
  const std::string before = Regex(R"('.'|"[^"]*")").rewrite(text.substr(0, place), "");
  const auto count = [&](std::string_view signs) {
    return std::ranges::count_if(before, [&](char c) { return signs.find(c) != signs.npos; });
  };
  return count("([{") == count(")]}") && count("\"") == 0;
}

std::vector<std::string_view> split_sentences(std::string_view text) {
  const Regex continues(R"(\A(that is\b|in other words|(more )?formally|i\.e))");
  const Regex abbreviation(R"((\b(i\.e|e\.g|etc)|\.)\z)");
  std::vector<std::string_view> sentences;
  std::size_t start = 0;
  for (const Match& stop : Regex("[.;] +").all(text)) {
    const std::size_t at = stop[0].begin() - text.begin();
    const std::size_t next = at + stop[0].size();
    if (!is_outermost(text, at) || abbreviation.occurs_in(text.substr(0, at)) ||
        continues.occurs_in(text.substr(next))) {
      continue;
    }
    sentences.push_back(text.substr(start, at - start));
    start = next;
  }
  if (start < text.size()) sentences.push_back(text.substr(start));
  return sentences;
}

/// The sentence without what only says it again or follows from it, and the former if there is any.
std::pair<std::string, std::string> cut_restatement(const std::string& sentence) {
  const auto match =
      Regex(R"(\A(.+?)(?:[,.;] ?| ?\( ?)(?:(i\.e\b|that is[,:]|in other words|(?:more )?formally)|)"
            R"(therefore|which means|meaning)[.,: ]+(?:that )?(.*)\z)")
          .first(sentence);
  if (!match) return {sentence, ""};
  const std::string_view first = (*match)[1];
  std::string_view again = (*match)[3];
  // With a condition, it is a definition that the first part needs.
  if (Regex(R"(\b(if|when|unless|except)\b)").occurs_in(again)) return {sentence, ""};
  if (!is_outermost(sentence, again.begin() - std::string_view(sentence).begin())) {
    const auto inside = Regex(R"(\A(.*?)\.?\)\.?\z)").first(again);
    if (!inside) return {sentence, ""};
    again = (*inside)[1];
  }
  return {std::string(first), std::string((*match)[2].empty() ? "" : again)};
}

/// Splits at each "and" that has a verb on both sides.
std::vector<std::string> split_at_conjunctions(std::string_view sentence) {
  // These reach across an "and".
  const Regex binds(
      R"(\b(if|when|unless|either|such that|so that|where|for (each|all|every|any))\b)");
  if (binds.occurs_in(sentence)) return {std::string(sentence)};
  const Regex verb(finite_verb);
  const Regex conjunction(R"(,? (?:and|but),? (?:that )?)");
  std::vector<std::string> parts;
  std::string subject;
  const auto add = [&](std::string_view part) {
    std::string clause = without_lead_in(part);
    if (!subject.empty() && !Regex(R"(\Ait is (\w+ )?(im)?possible)").occurs_in(clause)) {
      clause = Regex(R"(\A(it|they) )").rewrite(clause, "");
    }
    const auto found = verb.first(clause);
    const std::size_t at = found ? found->front().begin() - std::string_view(clause).begin() : 0;
    if (at > 0) subject = clause.substr(0, at);
    parts.push_back(found && at == 0 ? subject + clause : clause);
  };
  std::size_t start = 0;
  for (const Match& match : conjunction.all(sentence)) {
    const std::size_t at = match[0].begin() - sentence.begin();
    std::string_view right = sentence.substr(at + match[0].size());
    const auto next = match[0].ends_with("that ") ? std::nullopt : conjunction.first(right);
    if (next) right = {right.begin(), next->front().begin()};
    const auto right_verb = verb.first(right);
    if (!right_verb || !is_outermost(sentence, at) ||
        !verb.occurs_in(sentence.substr(start, at - start))) {
      continue;
    }
    const std::string_view right_subject(right.begin(), right_verb->front().begin());
    if (Regex(R"(\b(that|which|who|whose)\b|[(,])").occurs_in(right_subject)) continue;
    add(sentence.substr(start, at - start));
    start = at + match[0].size();
  }
  add(sentence.substr(start));
  return parts;
}

using Synonyms = std::pair<std::string_view, std::string_view>;
constexpr auto synonyms = std::to_array<Synonyms>({
    {R"(\b(distinct|different|differ)\b)", "unique"},
    {R"(\b(results?|outputs?|solutions?)\b)", "answer"},
    {R"(\b(no|never|without|cannot|\w+n['’]t)\b)", "not"},
    {R"(\b(max|largest|greatest)\b)", "maximum"},
    {R"(\b(min|smallest)\b)", "minimum"},
    {R"(\b(ascending|increasing)\b)", "rising"},
    {R"(\b(descending|decreasing)\b)", "falling"},
    {R"(\bone\b)", "1"},
    {R"(\btwo\b)", "2"},
    {R"(\bzero(e?s)?\b)", "0"},
});

}  // namespace

std::string without_lead_in(std::string_view sentence) {
  return Regex(lead_ins).rewrite(trim(sentence), "");
}

std::vector<Clause> split_clauses(std::string_view text) {
  constexpr std::size_t longest_text = 1000;
  if (text.size() > longest_text) return {{std::string(text)}};
  std::vector<Clause> clauses;
  for (const std::string_view sentence : split_sentences(text)) {
    const auto [core, again] = cut_restatement(without_lead_in(sentence));
    const std::vector<std::string> parts = split_at_conjunctions(core);
    for (const std::string& part : parts) clauses.push_back({part});
    if (parts.size() > 1) continue;
    if (sentence != parts[0]) clauses.back().emplace_back(sentence);
    if (!again.empty() && !Regex(R"(\band\b|,)").occurs_in(core)) clauses.back().push_back(again);
  }
  return clauses;
}

std::set<std::string> content_words(std::string_view sentence) {
  std::string text = lowercase(without_lead_in(sentence));
  for (const auto& [words, meaning] : synonyms) text = Regex(words).rewrite(text, meaning);
  const Regex filler(
      R"(\A(an?|the|is|are|be|will|must|of|in|into|to|that|it|there|and|all|any|each|every|given|)"
      R"(input|guaranteed|always|also|do|does|has|have|for|i|j|values?|elements?|array|signed)\z)");
  std::set<std::string> words;
  for (const Match& match : Regex(R"('.'|\w+|[<>!=]=|[<>])").all(text)) {
    if (filler.occurs_in(match[0])) continue;
    words.insert(Regex(R"(\A(\w{3,}?)(ing|ed|es|e|s|ly)\z)").rewrite(match[0], R"(\1)"));
  }
  return words;
}

}  // namespace judge::import
