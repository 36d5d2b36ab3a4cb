/// Properties of numbers, and of lists of them.

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/vectors.h"
#include "judge/import/contest/phrases.h"

namespace judge::import::contest {
namespace {

bool is_any_list(const Variable& variable) { return variable.is_list(); }
bool is_number_list(const Variable& variable) { return variable.is_list() && !variable.is_text(); }
bool is_flat_numbers(const Variable& variable) {
  return is_number_list(variable) && variable.ranges.size() == 1;
}
bool is_whole_number(const Variable& variable) {
  return variable.type == Variable::Type::Integer && !variable.counts_tests;
}
bool is_any_value(const Variable& variable) { return !variable.counts_tests; }

/// The ways in which these may be distinct: as rows, as the first two columns, or each by itself.
Readings distinct_readings(const Sentence& sentence, Subjects lists) {
  const Variable& first = *lists[0];
  if (first.ranges.size() == 2 && lists.size() == 1) {
    const Words by_row{fmt::format("all values of {}[i] are distinct", first.name)};
    const bool is_by_row = sentence.says(R"(\b(each|every|within|per)\b|\[i,1\])");
    return is_by_row ? Readings{by_row} : Readings{{distinct_line(lists)}, by_row};
  }
  const Words each = transformed(lists, [](const Variable* list) { return distinct_line({list}); });
  const auto is_beside = [&](const Variable* list) { return list->line == first.line; };
  if (lists.size() == 1 || !std::ranges::all_of(lists, is_beside)) return {each};
  if (sentence.names_subjects() &&
      !sentence.says(R"(\(\w+\[\w\],|\b(pairs|points|coordinates)\b)")) {
    return {{fmt::format("{} != {}", first.element(), lists[1]->element())}};
  }
  const Readings readings{{distinct_line(lists)}};
  const bool is_of_places = lists.size() > 2 && !sentence.names_subjects();
  lists.resize(2);
  return is_of_places ? Readings{{distinct_line(lists)}} + readings : readings;
}

void take_distinct(Sentence& sentence) {
  const std::string_view words =
      sentence.describes_line()
          ? R"(\b(?:(of|in|two|a) )?(?:pairwise )?(?:distinct|different|unique)\b)"
          : R"(\b(?:(of) )?(?:all )?(?:pairwise |mutually )?(?:distinct|different|unique)\b(?: from (?:each|one) (?:other|another))?|)"
            R"(\bno (?:two|pair of) [^,;]*\b(?:same|equal|coincide|identical|share)\b[^,;]*|\b(?:no|not contain|n't contain) duplicates?\b[^,;]*|\b(?:do not|don't) (?:coincide|repeat))";
  sentence.take(words, [&](const Match& match) {
    const Subjects named = sentence.subjects(is_any_value);
    Subjects lists = sentence.subjects(is_any_list);
    const bool are_single = std::ranges::none_of(named, &Variable::is_list) && !named.empty();
    if (match[1] == "of" || match[1] == "in" || match[1] == "a") return sentence.describes_line();
    if (match[1] == "two" ||
        (are_single && (sentence.names_subjects() || sentence.describes_line()))) {
      if (named.size() == 1 && named[0]->type == Variable::Type::Word) {
        sentence.state({{distinct_line(named)}});
        return true;
      }
      const auto some = std::span(named).first(
          match[1] == "two" ? std::min<std::size_t>(2, named.size()) : named.size());
      Words lines;
      for (std::size_t j = 0; j < some.size(); ++j) {
        for (std::size_t i = 0; i < j; ++i)
          lines.push_back(some[i]->element() + " != " + some[j]->element());
      }
      if (!lines.empty()) sentence.state({lines});
      return !lines.empty();
    }
    if (lists.empty()) return false;
    if (!sentence.names_subjects() && sentence.context().scope == any_scope) {
      std::erase_if(lists,
                    [first = lists[0]->line](const Variable* list) { return list->line != first; });
    }
    sentence.state(distinct_readings(sentence, lists));
    return true;
  });
}

void take_permutation(Sentence& sentence) {
  const std::string words = fmt::format(
      R"(\bpermutations?\b(?: (?:of|obtained by)(?: the| all)?(?: integers| numbers| sequence)?(?: from| between)? [({{\[]?\d\b[^a-z]*(?:(?:to|through|and) )?\S*| of (?:length|size) \S+)?|)"
      R"(\b(?:each|every) (?:\w+ ){{1,2}}(?:from|between) 1 (?:to|and|through) \S+(?: \(inclusive\))? (?:occurs|appears|is contained|is present) (?:\w+ ){{0,3}}?(?:exactly )?once\b)");
  sentence.take(words, [&](const Match&) {
    const Subjects lists = sentence.subjects(is_flat_numbers);
    for (const Variable* list : lists) {
      const auto from = [&](int first) {
        const std::string last = Regex(R"(\A[01]\.\.)").rewrite(list->ranges[0], "");
        const std::string size = list->ranges[0].starts_with("0..") ? last + " + 1" : last;
        const std::string top = first == 1 ? size : size + " - 1";
        return list->rows.empty()
                   ? Words{fmt::format("{} is a permutation of {}..{}", list->name, first, top)}
                   : Words{fmt::format("{} <= {} <= {}", first, list->element(), top),
                           distinct_line({list})};
      };
      sentence.state({from(1), from(0)});
    }
    return !lists.empty();
  });
}

void take_order(Sentence& sentence) {
  const auto take = [&](std::string_view direction, const char* loose, const char* strict) {
    const std::string words = fmt::format(
        R"(\b(?:(?:sorted|given|listed|ordered) )?(?:in (?:the |an? )?)?{}(?: order)?\b)",
        direction);
    sentence.take(words, [&](const Match& match) {
      const Subjects lists = sentence.subjects(is_number_list);
      if (lists.empty() ||
          (sentence.describes_line() && !Regex("order|sorted|strictly").occurs_in(match[0]) &&
           !sentence.says("(creasing|scending) (sequence|array)")))
        return false;
      Readings readings;
      for (const Variable* list : lists) {
        const std::string subject =
            list->ranges.size() == 1 && list->rows.empty() ? list->name : list->name + "[i]";
        if (strict != nullptr) readings.push_back({subject + strict});
        readings.push_back({subject + loose});
      }
      sentence.state(readings);
      return true;
    });
  };
  take("non-? ?(?:decreasing|descending)", " is sorted", nullptr);
  take("non-? ?(?:increasing|ascending)", " is sorted in non-increasing order", nullptr);
  take("(?:strictly )?(?:increasing|ascending)", " is sorted", " is strictly increasing");
  take("(?:strictly )?(?:decreasing|descending)", " is sorted in non-increasing order",
       " is strictly decreasing");
}

/// "is 1, 2, or 3".
void take_choices(Sentence& sentence) {
  sentence.take(
      R"(\b(?:is|are|be|equals?(?: to)?)(?: either| one of)? (`?-?\d+`?(?:(?:,| or| and|, or|, and) ?`?-?\d+`?)+)(?:$|[ ,]))",
      [&](const Match& match) {
        const Subjects numbers = sentence.subjects(is_whole_number);
        const std::string options =
            rewritten(match[1], {{"`", ""}, {"(?:,? (?:or|and)|,) ?", " or "}});
        for (const Variable* number : numbers)
          sentence.state({{number->element() + " == " + options}});
        return !numbers.empty();
      });
}

/// In the description of a line, a word such as "even" must stand before the values' noun.
std::string as_property(const Sentence& sentence, std::string_view word) {
  return sentence.describes_line()
             ? fmt::format(
                   R"(\b(?:an?|one|single|two|\w) {0} (?:positive )?(?:integer|number)s?\b)", word)
             : fmt::format(R"(\b(?:is|are|be) (?:an? |both |all |always )?(?:positive )?{}s?\b)",
                           word);
}

}  // namespace

void take_number_phrases(Sentence& sentence) {
  take_permutation(sentence);
  take_distinct(sentence);
  take_order(sentence);
  const bool has_one_subject =
      sentence.names_subjects() || sentence.subjects(is_whole_number).size() == 1;
  if (has_one_subject) {
    sentence.take_for_each(as_property(sentence, "prime"), is_whole_number, "@ is prime");
    sentence.take_for_each(as_property(sentence, "even"), is_whole_number, "@ is even");
    sentence.take_for_each(as_property(sentence, "odd"), is_whole_number, "@ is odd");
    sentence.take_for_each(
        fmt::format(R"(\b(?:is|are) (?:an? )?(?:multiples? of|divisible by) {})", amount_pattern),
        is_whole_number, R"(@ is a multiple of \1)");
    sentence.take_for_each(R"(\bis a power of (?:two|2)\b)", is_whole_number, "@ is a power of 2");
    if (!sentence.describes_line()) take_choices(sentence);
  }
  const bool is_about_values =
      sentence.names_subjects() || sentence.describes_line() ||
      sentence.says(
          R"(\b(all|each|every)( of)?( the| these| given| input)* (values?|numbers?|integers?|elements?|coordinates?|them)\b)");
  if (!is_about_values || sentence.says(R"(\b(answer|sum|total|number of (?:[^t]|t[^e]))\b)"))
    return;
  const bool is_magnitude =
      sentence.says(R"(\b(absolute values?|by (the )?(modulus|magnitude))\b)");
  take_bounds(sentence, "", [&](const std::string& comparison) {
    const Subjects numbers = sentence.subjects(is_number);
    if (sentence.describes_line() && sentence.says(aside_mark)) return false;
    const std::string bound = is_magnitude && comparison.starts_with("@ <= ")
                                  ? "-" + comparison.substr(5) + " <= " + comparison
                                  : comparison;
    for (const Variable* number : numbers)
      sentence.state({{replace_all(bound, "@", number->element())}});
    return !numbers.empty();
  });
}

}  // namespace judge::import::contest
