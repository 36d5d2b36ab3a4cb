#include "judge/import/contest/output_rules.h"

#include <algorithm>

#include "judge/base/text.h"
#include "judge/import/regex.h"

namespace judge::import::contest {
namespace {

constexpr int usual_tolerance_digits = 6;
/// The samples' answers are rounded, and two right programs may each be off by the tolerance.
constexpr int finest_tolerance_digits = 9;

constexpr std::string_view tolerance_as_power =
    R"((?:error|precision|accura|differ|tolera|correct if).*?(?:10\^?\(?|1e)-(\d\d?)\b|)"
    R"(10\^?\(?-(\d\d?)\b.*(?:error|precision))";
constexpr std::string_view tolerance_as_decimal =
    R"((?:error|precision|accura|differ).*?\b0\.(0*)1\b)";
constexpr std::string_view tolerance_as_places =
    R"((?:at least|less than|with|to) (\d\d?) )"
    R"((?:correct |significant )?(?:digits|decimal|places|signs))";

constexpr std::string_view any_letter_case =
    R"(\b(?:any|arbitrary|either) (?:letter )?(?:case|register)\b|case[- ]insensitive|(?-i:yEs)|)"
    R"(\b(?:upper|lower) ?(?:case)? or (?:upper|lower))";
constexpr std::string_view any_order_of_items =
    R"(\b(?:in|with) (?:any|(?:an |the )?arbitrary) order\b|)"
    R"(\border\b[^\n.]*(?:not|n't) (?:matter|important))";

constexpr std::string_view any_answer =
    R"(\b(?:print|output|find|report|return|construct|show|give|provide|restore)(?: out)? )"
    R"((?:any|either|whichever|an arbitrary|such an?|one )"
    R"((?:such|possible|way|method|solution|example)|)"
    R"(one of (?:them|the (?:possible|optimal|ways|solutions)))\b|)"
    R"(\b(?:(?:multiple|several|many|more than one) (?:[\w-]+ ){0,3}(?:answer|solution|way|output|)"
    R"(such|possib)[^\n]*|if there (?:are|is|exists?) )"
    R"((?:multiple|several|many|more than one)\b[^\n.]*))"
    R"(\b(?:any|either|whichever|arbitrary)\b|)"
    R"(\bany (?:[^\n.]{0,80} )?(?:will be|would be|is|are) (?:considered |judged |also )?(?:as )?)"
    R"(accept(?:ed|able)\b|)"
    R"(\bany (?:of them|such|valid|one)\b[^\n.]{0,60} (?:considered|judged) (?:as )?correct|)"
    R"((?:\bnot|n't) (?:have|need|required|necessary) to (?:be )?m(?:in|ax)im)";
/// These count only in the section on the output.
constexpr std::string_view any_printed_answer =
    R"((?:— |\(|and )any (?:valid|possible|correct|suitable|such)\b|\bprint your choice\b)";
constexpr std::string_view other_answer_of_a_sample =
    R"(\b(?:also|other)\b[^\n.]{0,80}\b(?:accepted|considered correct|)"
    R"((?:valid|correct) (?:output|answer)s?)\b)";
/// The story may allow any way to an optimum, of which only the value is printed.
constexpr std::string_view one_number =
    R"(\A[^\n.]*\b(?:print|output) (?:(?:a single |one |an? )?(?:integer|number)\b[^\n.]*|the ))"
    R"(\b(?:m(?:in|ax)im\w+|number of|answer to)\b[^\n.]*\.?\s*\z)";

constexpr std::string_view refusal_words =
    R"((?:\b(?:no|not|impossible|cannot|otherwise)|n't)\b[^\n.]*?\b(?:print|output))"
    R"((?: a| the| single| only| just| one| line| integer| )"
    R"(number| word| string| containing| with)*)"
    R"( [`'"]*((?-i:-1|No|NO|Impossible|IMPOSSIBLE))\b|)"
    R"(\b(?:print|output) [`'"]*((?-i:-1|No|NO))[`'"]* if\b)";

bool some_output_has(const Sections& sections, std::string_view expression) {
  return std::ranges::any_of(sections.samples, [&](const SampleCase& sample) {
    return Regex(expression).occurs_in(sample.output);
  });
}

std::optional<int> tolerance_digits(const Sections& sections) {
  const std::string text = sections.output + sections.story + sections.constraints;
  if (const auto power = Regex(tolerance_as_power).first(text)) {
    return parse_number<int>((*power)[1].empty() ? (*power)[2] : (*power)[1]);
  }
  if (!some_output_has(sections, R"(\d\.\d)")) return std::nullopt;
  if (const auto decimal = Regex(tolerance_as_decimal).first(text))
    return static_cast<int>((*decimal)[1].size()) + 1;
  if (const auto places = Regex(tolerance_as_places).first(sections.output))
    return parse_number<int>((*places)[1]);
  if (Regex("error|precision|accura").occurs_in(text)) return usual_tolerance_digits;
  return std::nullopt;
}

bool allows_several(const Sections& sections) {
  const auto says_any = [](const std::string& text) {
    const Regex of_spelling(R"(\b(?:in|with) (?:any|arbitrary) (?:case|order|register)\b|)"
                            R"(\bany (?:\w+ )?(?:extra|leading|spaces))");
    return Regex(any_answer).occurs_in(of_spelling.rewrite(text, ""));
  };
  if (says_any(sections.output) || Regex(any_printed_answer).occurs_in(sections.output))
    return true;
  // "YES" and then a witness.
  const bool shows_witness = some_output_has(sections, R"(^yes\n-?\d+[ \n]+-?\d)");
  if (shows_witness &&
      !Regex("lexicograph|unique|minim|maxim|smallest|largest").occurs_in(sections.output))
    return true;
  if (Regex(one_number).occurs_in(sections.output) || some_output_has(sections, R"(\d\.\d)"))
    return false;
  const Regex of_spelling(R"(^.*\b(?:error|precision|yEs).*)");
  return says_any(sections.story) ||
         Regex(other_answer_of_a_sample).occurs_in(of_spelling.rewrite(sections.notes, ""));
}

/// What is printed for a test that has no answer.
std::optional<gen::Value> find_refusal(const Sections& sections, bool has_tests) {
  const auto match = Regex(refusal_words).first(sections.output);
  if (!match) return std::nullopt;
  std::string word((*match)[1].empty() ? (*match)[2] : (*match)[1]);
  // Among the answers to several tests, a line that is -1 could be part of one.
  const bool prints_negatives = some_output_has(sections, R"( -\d|-1 |-[2-9]|-1\d)") ||
                                Regex(R"(-\w\S*<|\|<)").occurs_in(sections.output);
  if (has_tests && word == "-1" && prints_negatives) return std::nullopt;
  return word;
}

}  // namespace

problem::Comparison detect_output_rules(const Sections& sections, bool has_tests) {
  problem::Comparison comparison;
  if (const auto digits = tolerance_digits(sections)) {
    comparison.tolerance =
        std::stod("1e-" + std::to_string(std::clamp(*digits, 1, finest_tolerance_digits)));
  }
  comparison.text.ignore_case =
      Regex(any_letter_case)
          .occurs_in(Regex(R"(\bin (?:any|either) case,)").rewrite(sections.output, ""));
  comparison.any_valid = allows_several(sections);
  if (!comparison.any_valid && Regex(any_order_of_items).occurs_in(sections.output)) {
    // With several tests, or words that have places in their lines, no order of ours says it.
    comparison.any_valid = has_tests || some_output_has(sections, R"(\n.*\n.)");
    if (!comparison.any_valid) comparison.order = problem::Comparison::Order::AnyNested;
  }
  if (comparison.any_valid) comparison.no_answer = find_refusal(sections, has_tests);
  return comparison;
}

}  // namespace judge::import::contest
