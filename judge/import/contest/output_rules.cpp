#include "judge/import/contest/output_rules.h"

#include <algorithm>
#include <cmath>

#include "judge/base/text.h"
#include "judge/import/regex.h"

namespace judge::import::contest {
namespace {

constexpr int usual_tolerance_digits = 6;
/// The samples' answers are rounded, and two right programs may each be off by the tolerance.
constexpr int finest_tolerance_digits = 9;

std::optional<double> find_tolerance(const Sections& sections) {
  const std::string text = sections.output + sections.story;
  const auto has_real = [](const SampleCase& sample) {
    return Regex(R"(\d\.\d)").occurs_in(sample.output);
  };
  const auto power =
      Regex(
          R"((?:error|precision|accura|differ|tolera).*?(?:10\^?\(?|1e)-(\d\d?)\b|10\^?\(?-(\d\d?)\b.*(?:error|precision))")
          .first(text);
  const auto decimal = Regex(R"((?:error|precision|accura|differ).*?\b0\.(0*)1\b)").first(text);
  const auto places =
      Regex(
          R"((?:at least|less than|with|to) (\d\d?) (?:correct |significant )?(?:digits|decimal|places|signs))")
          .first(sections.output);
  const bool shows_reals = std::ranges::any_of(sections.samples, has_real);
  if (!power &&
      !(shows_reals && (decimal || places || Regex("error|precision|accura").occurs_in(text))))
    return std::nullopt;
  const int digits = power     ? std::stoi(std::string((*power)[1]) + std::string((*power)[2]))
                     : decimal ? static_cast<int>((*decimal)[1].size()) + 1
                     : places  ? std::stoi(std::string((*places)[1]))
                               : usual_tolerance_digits;
  return std::stod("1e-" + std::to_string(std::clamp(digits, 1, finest_tolerance_digits)));
}

bool allows_several(const Sections& sections) {
  const std::string text = rewritten(
      sections.output + sections.story,
      {{R"(\b(?:in|with) (?:any|arbitrary) (?:case|order|register)\b|\bany (?:\w+ )?(?:extra|leading|spaces))",
        ""}});
  return Regex(
             R"(\b(?:print|output|find|report|return|construct|show|give)(?: out)? (?:any|either|whichever|an arbitrary)\b|)"
             R"(\b(?:multiple|several|many|more than one) (?:[\w-]+ ){0,3}(?:answer|solution|way|output|such|possib)[^\n]*\b(?:any|either|whichever|arbitrary)\b|)"
             R"(\bif there (?:are|is|exists?) (?:multiple|several|many|more than one)\b[^\n.]*\b(?:any|either|whichever|arbitrary)\b|)"
             R"(\bany (?:[^\n.]{0,80} )?(?:(?:will|would) be|is|are) (?:considered |judged |also )?(?:as )?(?:accepted|acceptable)\b|\bany (?:of them|such|valid|one)\b[^\n.]{0,60} (?:considered|judged) (?:as )?correct|)"
             R"(\b(?:print|output|find|construct|show|present) one (?:such|of (?:them|the (?:possible|optimal|ways|solutions))|possible|way|solution|example)\b|)"
             R"(\b(?:do not|don't|does not|doesn't) (?:have|need) to (?:be )?m(?:in|ax)im|\bnot (?:required|necessary) to m(?:in|ax)imi)")
             .occurs_in(text) ||
         Regex(
             R"(\b(?:also|other)\b[^\n.]{0,80}\b(?:accepted|considered correct|valid (?:output|answer)s?|correct (?:output|answer)s?)\b)")
             .occurs_in(
                 Regex(R"(^.*\b(?:error|precision|\d\.\d|yEs).*)").rewrite(sections.notes, ""));
}

/// What is printed where there is no answer, if it is the whole output then.
std::optional<gen::Value> find_refusal(const Sections& sections) {
  const Regex refusal(
      R"(\b(?:no|not|impossible|cannot|otherwise|n't)\b[^\n.]*?\b(?:print|output)(?: a| the| single| only| just| one| line| integer| number| word| string| containing| with)* [`'"]*((?-i:-1|No|NO|Impossible|IMPOSSIBLE))\b|)"
      R"(\b(?:print|output) [`'"]*((?-i:-1|No|NO))[`'"]* if\b)");
  const auto match = refusal.first(sections.output);
  if (!match) return std::nullopt;
  return std::string((*match)[1]) + std::string((*match)[2]);
}

}  // namespace

problem::Comparison detect_output_rules(const Sections& sections, bool has_tests) {
  problem::Comparison comparison;
  comparison.tolerance = find_tolerance(sections);
  comparison.text.ignore_case =
      Regex(
          R"(\b(?:any|arbitrary|either) (?:letter )?(?:case|register)\b|case[- ]insensitive|\b(?:upper|lower) ?(?:case)? or (?:upper|lower)|(?-i:yEs))")
          .occurs_in(Regex(R"(\bin (?:any|either) case,)").rewrite(sections.output, ""));
  const bool is_in_any_order =
      Regex(
          R"(\b(?:in|with) (?:any|(?:an )?arbitrary) order\b|\border\b[^\n.]*(?:not|n't) (?:matter|important))")
          .occurs_in(sections.output);
  comparison.any_valid = allows_several(sections);
  if (is_in_any_order && !comparison.any_valid) {
    // With several tests, or words that have places in their lines, no order of ours says it.
    const auto is_one_list = [](const SampleCase& sample) {
      return split_lines(sample.output).size() <= 2;
    };
    if (!has_tests && std::ranges::all_of(sections.samples, is_one_list)) {
      comparison.order = problem::Comparison::Order::AnyNested;
    } else {
      comparison.any_valid = true;
    }
  }
  if (comparison.any_valid && !has_tests) comparison.no_answer = find_refusal(sections);
  return comparison;
}

}  // namespace judge::import::contest
