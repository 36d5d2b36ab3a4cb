#include "judge/import/contest/phrases.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "judge/base/vectors.h"

namespace judge::import::contest {

Sentence::Sentence(std::string text, const Context& context, bool describes_line)
    : whole_(text), rest_(std::move(text)), context_(context), describes_line_(describes_line) {
  if (describes_line) return;
  // What follows these words is an amount or another thing, and not the subject.
  const std::string bare = rewritten(
      whole_,
      {{R"((\w+\[)[^\]]*\](?:, ?\w+\[[^\]]*\])*,? ?\.\.\.,? ?\w+\[[^\]]*\])", R"(\1i])"},
       {R"(\b(?:between|from) \S+ (?:and|to|through) \S+|\b(?:of length|length|most|least|than|exceeds?|exceeding|by|exactly|multiple of|permutations? of|to|equals?) (?:[^o ]\S*|o\b)|)"
        R"(\b(?:consist\w*|composed|made|formed) (?:up |only )?of .*|\S+-th\b|\S*[<=>]\S*|[`'"]\S+|\b(?:a|A) [a-z-]{4,}|\b(?:is|are) .*)",
        ""}});
  for (const Symbol& symbol : symbols_in(bare)) {
    for (const Variable* variable : context.variables.find(symbol, context.scope)) {
      if (std::ranges::count(named_, variable) == 0) named_.push_back(variable);
    }
  }
}

void Sentence::take(std::string_view expression, const std::function<bool(const Match&)>& use) {
  const std::string before = rest_;
  rest_ = Regex(expression).rewrite_each(before, [&](const Match& match) {
    return use(match) ? fmt::format(" {} ", taken_mark) : std::string(match[0]);
  });
}

void Sentence::take_for_each(std::string_view expression, bool (*fits)(const Variable&),
                             std::string_view lines) {
  take(expression, [&](const Match& match) {
    const Subjects found = subjects(fits);
    std::string form = replace_all(lines, "|||", "\n");
    for (std::size_t group = 1; group < match.size(); ++group) {
      if (!contains(form, fmt::format("\\{}", group))) continue;
      const auto value = amount(match[group]);
      if (!value) return false;
      form = replace_all(form, fmt::format("\\{}", group), *value);
    }
    for (const Variable* subject : found) {
      const std::string filled =
          replace_all(replace_all(form, "#", subject->name), "@", subject->element());
      state(transformed(split_lines(filled),
                        [](std::string_view line) { return Words{std::string(line)}; }));
    }
    return !found.empty();
  });
}

Subjects Sentence::subjects(bool (*fits)(const Variable&)) const {
  const auto fitting = [&](Subjects some) {
    std::erase_if(some, [&](const Variable* variable) { return !fits(*variable); });
    return some;
  };
  if (Subjects named = fitting(named_); !named.empty()) return named;
  Subjects near = fitting(context_.variables.in_scope(context_.scope));
  if (describes_line_) return near;
  const bool is_of_several =
      says(R"(\b(both|all|each|every|two)( \w+){0,2} (strings|lines|words|arrays|sequences)\b)");
  return near.empty() || is_of_several ? fitting(context_.variables.in_scope(any_scope)) : near;
}

std::optional<std::string> Sentence::amount(std::string_view text) const {
  std::string plain = with_numeral(text);
  while (std::ranges::count(plain, ')') > std::ranges::count(plain, '('))
    plain.erase(plain.rfind(')'), 1);
  const Words renamed = in_layout_names(plain, context_);
  return renamed.size() == 1 && !plain.empty() ? std::optional(renamed[0]) : std::nullopt;
}

void take_bounds(Sentence& sentence, std::string_view suffix,
                 const std::function<bool(const std::string&)>& use) {
  constexpr auto forms = std::to_array<Rewrite>({
      {R"((?:between|from|in the range(?: from)?) \[?{0}(?: and | to | through |,){0}\]?(?:,? \(?(?:both )?inclusive(?:ly)?\)?)?)",
       "{0} <= @ <= {1}"},
      {R"((?:at most|(?:no|not) (?:\w+ )?(?:more|greater|larger|longer) than|(?:not|n't|never) exceed(?:s|ing)?|up to|(?:less|smaller) than or equal to|maximum of) {0})",
       "@ <= {0}"},
      {R"((?:at least|(?:no|not) (?:less|fewer|smaller|shorter) than|greater than or equal to) {0})",
       "{0} <= @"},
      {R"((?:strictly )?(?:less|smaller|fewer) than {0})", "@ < {0}"},
      {R"((?:strictly )?(?:greater|larger|more) than {0})", "{0} < @"},
  });
  for (const auto& [words, comparison] : forms) {
    sentence.take(
        fmt::format(fmt::runtime(words), amount_pattern) + std::string(suffix),
        [&](const Match& match) {
          const auto first = sentence.amount(match[1]);
          const auto second =
              contains(comparison, "{1}")
                  ? sentence.amount(replace_all(match[2], "]", contains(match[2], "[") ? "]" : ""))
                  : first;
          return first && second && use(fmt::format(fmt::runtime(comparison), *first, *second));
        });
  }
}

}  // namespace judge::import::contest
