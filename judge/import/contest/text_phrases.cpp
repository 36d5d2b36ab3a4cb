/// The letters and the lengths of words.

#include <algorithm>

#include <fmt/core.h>

#include "generators/layout/seen.h"
#include "judge/import/contest/letters.h"
#include "judge/import/contest/phrases.h"

namespace judge::import::contest {
namespace {

constexpr std::string_view letter_nouns = R"((?:characters|letters|digits|symbols|chars))";

std::string letter_of(const Variable& text) {
  return text.type == Variable::Type::Letter ? text.element()
                                             : text.element() + (text.is_list() ? "[j]" : "[i]");
}

void take_alphabet(Sentence& sentence) {
  const Regex lead(
      R"(\b(?:consist\w*|composed|made|formed|comprised)(?: up| only| entirely| solely)? (?:of|from)(?: exactly)?(?: (?-i:[A-Zb-z]|\d\w+)\b(?: (lower|upper|small|capital|digits|char|symb|lett|Latin|English)))?|)"
      R"(\bcontain\w*(?: exactly)?(?: (?-i:[A-Zb-z])\b(?: (lower|upper|small|capital|digits|char|symb|lett|Latin|English)))?|)"
      R"(\b(?:is|are|be|equals?|equal to|only) |\b(?:string|word|sequence)s? of(?: (?-i:[A-Zb-z])\b(?: (lower|upper|small|capital|digits|char|symb|lett|Latin|English)))?|(?: |^)(lower-?case|upper-?case|small|capital) )");
  const std::string text = sentence.rest();
  const Subjects texts = sentence.subjects(is_text);
  for (const Match& match : texts.empty() ? std::vector<Match>() : lead.all(text)) {
    const auto group = std::ranges::find_if(match.begin() + 1, match.end(),
                                            [](auto part) { return !part.empty(); });
    const std::size_t start =
        (group != match.end() ? group->data() : match[0].data() + match[0].size()) - text.data();
    const auto listed = read_letters(std::string_view(text).substr(start));
    if (!listed) continue;
    const std::string_view phrase = std::string_view(text).substr(start, listed->length);
    const bool is_lone_name = listed->letters.size() == 1 && !Regex(R"([`'"])").occurs_in(phrase);
    const bool is_counted =
        Regex(R"(\A ?(?:(?:one|two|three|four|\d) (?:\w+ )?(?:char|symb|letter|digit)\w*\z))")
            .occurs_in(phrase);
    const bool says_only =
        sentence.says(R"(\b(only|consist|composed|made|either|each|every|all)|\bor\b)");
    if (is_lone_name || (is_counted && listed->letters.size() == 1) ||
        (listed->letters.size() == 1 && !says_only))
      continue;
    for (const Variable* subject : texts)
      sentence.state({{gen::alphabet_line(subject->element(), listed->letters)}});
    // A count before the letters is a length, which is taken later.
    const bool has_count =
        group != match.end() && !contains(match[0].substr(0, 2), " ") && start > 0;
    sentence.set_rest(fmt::format("{}{} {} {}", text.substr(0, start),
                                  has_count ? "characters" : "", taken_mark,
                                  text.substr(start + listed->length)));
    return;
  }
}

void take_lengths(Sentence& sentence) {
  const Subjects words = sentence.subjects(is_word);
  if (words.empty()) return;
  const auto state = [&](const std::string& comparison) {
    for (const Variable* word : words) {
      if (!word->has_length)
        sentence.state({{replace_all(comparison, "@", "|" + word->element() + "|")}});
    }
    return true;
  };
  sentence.take(
      R"(\b(?:(?:the )?same|equal) (?:lengths?|size)|\bare (?:equal|the same)\b)",
      [&](const Match&) {
        if (!sentence.says("length|size")) return false;
        for (std::size_t i = 1; i < words.size(); ++i) {
          sentence.state(
              {{fmt::format("|{}| == |{}|", words[i - 1]->element(), words[i]->element())}});
        }
        if (words.size() == 1 && words[0]->is_list())
          sentence.state({{"all strings of " + words[0]->name + " have the same length"}});
        return true;
      });
  const bool is_of_length = sentence.says(R"(\b(lengths?|long|size)\b)");
  take_bounds(sentence, is_of_length ? "" : fmt::format(R"( (?:[\w-]+ ){{0,3}}{})", letter_nouns),
              state);
  sentence.take(
      fmt::format(
          R"(\b(?:length(?: of)?(?: exactly| equal to)?|lengths? of [^§]{{1,25}}? (?:is|are)(?: both| all| exactly| equal to)?) {0}(?: each)?(?: {1})?(?:$|[, ])|)"
          R"((?:^| )(?:exactly )?{0} (?:[\w-]+ ){{0,3}}?{1}\b)",
          amount_pattern, letter_nouns),
      [&](const Match& match) {
        const std::string_view count = match[1].empty() ? match[2] : match[1];
        const auto length = sentence.amount(count);
        const Subjects named = sentence.context().variables.find(
            symbols_in(std::string(count) + " x")[0], sentence.context().scope);
        if (!named.empty() && named[0]->is_text() && !contains(count, "|")) return false;
        return length && state("@ == " + *length);
      });
}

}  // namespace

void take_text_phrases(Sentence& sentence) {
  const std::string occurrences = fmt::format(
      R"(\b(exactly|at least|at most|only) (one|two|three|\d+|(?-i:[A-Z]))(?: (?:occurrences? of|characters?|letters?|symbols?|digits?))*(?: the (?:character|letter))? (?:[`'"]+(\S)[`'"]+(?:'?s)?|([^\s])(?:'?s)?(?:$|,| (?:in|among|and)\b)))");
  sentence.take(occurrences, [&](const Match& match) {
    const Subjects texts = sentence.subjects(is_text);
    const auto count = sentence.amount(match[2]);
    if (texts.size() != 1 || !count || sentence.says(R"(\b(each|every) (line|row|string))"))
      return false;
    const char* sign = match[1] == "at least" ? ">=" : match[1] == "at most" ? "<=" : "==";
    sentence.state({{fmt::format("count({} == '{}{}') {} {}", letter_of(*texts[0]), match[3],
                                 match[4], sign, *count)}});
    return true;
  });
  sentence.take_for_each(R"(\bbinary (?:strings?|sequences?|matrix|notation|representation)\b)",
                         is_text, "@ consists of '0', '1'");
  sentence.take_for_each(
      R"(\b(?:no|without(?: any)?|(?:not|n't) (?:have|contain)(?: any)?) (?:extra )?leading zeroe?s?\b)",
      is_word, "@ has no leading zeros");
  sentence.take_for_each(
      R"(\b(?:regular|correct|balanced|valid) (?:bracket|parenthes[ie]s) (?:sequence|string)\b)",
      is_word, "@ is a balanced parentheses string");
  sentence.take_for_each(R"(\bdigit sequence\b)", is_word, "@ consists of digits");
  take_alphabet(sentence);
  take_lengths(sentence);
}

}  // namespace judge::import::contest
