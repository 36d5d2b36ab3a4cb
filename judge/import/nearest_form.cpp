#include "judge/import/nearest_form.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "generators/nodes/modelled.h"
#include "judge/base/text.h"
#include "judge/import/clauses.h"
#include "judge/import/regex.h"
#include "judge/import/suggestions/suggestions.h"

namespace judge::import {
namespace {

/// The parameter of a type that the sentence names first, or else the first of that type.
std::optional<std::string> likeliest_parameter(TypeTest test, std::string_view sentence,
                                               const gen::Signature& signature,
                                               std::string_view taken) {
  std::optional<std::string> best;
  const char* best_place = nullptr;
  for (const gen::Parameter& parameter : signature.all_parameters()) {
    if (!test(parameter.type) || parameter.name == taken) continue;
    const auto match = Regex(whole_word(parameter.name)).first(sentence);
    const char* place = match ? match->front().data() : sentence.data() + sentence.size();
    if (best && place >= best_place) continue;
    best = parameter.name;
    best_place = place;
  }
  return best;
}

std::string likeliest_method(std::string_view sentence, const gen::Signature& signature) {
  for (const gen::Method& method : std::span(signature.methods).subspan(1)) {
    if (Regex(whole_word(method.name)).occurs_in(sentence)) return method.name;
  }
  return signature.methods.back().name;
}

/// The first and the last number of a sentence, or plain ones where it has too few.
std::pair<std::string, std::string> bounds_in(std::string_view sentence) {
  const std::vector<Match> numbers =
      Regex(R"((?:\B-)?\b(?:\d+ \* )?\d+(?:\^\d+)?(?: - 1)?\b)").all(sentence);
  return {numbers.size() > 1 ? std::string(numbers.front()[0]) : "1",
          numbers.empty() ? "100" : std::string(numbers.back()[0])};
}

bool is_read_beside(const std::string& line, const gen::Signature& signature,
                    std::span<const std::string> enforced) {
  std::vector<std::string> lines(enforced.begin(), enforced.end());
  lines.push_back(line);
  gen::Description description = gen::describe_parts(signature);
  description.read(lines);
  return description.readings.back().read_as.has_value();
}

}  // namespace

std::optional<std::string> fill_form(const CanonicalForm& form, std::string_view sentence,
                                     const gen::Signature& signature) {
  if (contains(form.line, "METHOD") && (!signature.is_design() || signature.methods.size() < 2)) {
    return std::nullopt;
  }
  const auto [low, high] = bounds_in(sentence);
  std::string line = replace_all(replace_all(form.line, "LOW", low), "HIGH", high);
  line = replace_all(line, "METHOD", likeliest_method(sentence, signature));
  if (form.first == nullptr) return line;
  const auto first = likeliest_parameter(form.first, sentence, signature, "");
  if (!first) return std::nullopt;
  line = replace_all(line, "@", *first);
  if (form.second == nullptr) return line;
  const auto second = likeliest_parameter(form.second, sentence, signature, *first);
  return second ? std::optional(replace_all(line, "#", *second)) : std::nullopt;
}

std::optional<std::string> nearest_form(std::string_view sentence, const gen::Signature& signature,
                                        std::span<const std::string> enforced) {
  constexpr std::size_t most_tried = 8;
  constexpr int weight_of_a_word = 2;  // Against a name or a number, which most forms can take.
  std::multimap<int, std::string, std::greater<>> by_likeness;
  const std::set<std::string> words = content_words(sentence);
  const auto count_shared = [&](std::string_view text) {
    return static_cast<int>(std::ranges::count_if(
        content_words(text), [&](const std::string& word) { return words.contains(word); }));
  };
  for (const CanonicalForm& form : canonical_forms()) {
    const std::string own = Regex(R"(LOW|HIGH|METHOD|\b\d+\b)").rewrite(form.line, "");
    const int shared = count_shared(own + " " + std::string(form.hints));
    const auto line = shared > 0 ? fill_form(form, sentence, signature) : std::nullopt;
    if (line) by_likeness.emplace(weight_of_a_word * shared + count_shared(*line), *line);
  }
  std::vector<std::string> lines;
  for (const Restatement& suggested : suggest_restatements(sentence, signature)) {
    if (lines.size() < most_tried / 2) lines.push_back(join(suggested, "; "));
  }
  for (const auto& [likeness, line] : by_likeness) {
    if (lines.size() < most_tried) lines.push_back(line);
  }
  const auto found = std::ranges::find_if(lines, [&](const std::string& line) {
    return line != sentence && std::ranges::count(enforced, line) == 0 &&
           is_read_beside(line, signature, enforced);
  });
  return found == lines.end() ? std::nullopt : std::optional(*found);
}

}  // namespace judge::import
