#include "judge/import/contest/symbols.h"

#include <algorithm>
#include <array>

#include "judge/base/vectors.h"
#include "judge/import/regex.h"

namespace judge::import::contest {

std::string Symbol::flat() const { return Regex(R"(\W)").rewrite(stem + join(subscripts, ""), ""); }

bool Symbol::is_general() const {
  return !subscripts.empty() && Regex(R"(\A(?-i:[ij]|ij)\z)").occurs_in(subscripts[0]);
}

Symbol symbol_of(std::string_view stem, std::string_view subscripts) {
  return {std::string(stem), split_outside_brackets(subscripts, ",")};
}

std::vector<Symbol> symbols_in(std::string_view text) {
  return transformed(Regex(symbol_pattern).all(text),
                     [](const Match& match) { return symbol_of(match[1], match[2]); });
}

Words split_outside_brackets(std::string_view text, std::string_view separators) {
  Words parts;
  int depth = 0;
  for (std::size_t start = 0, at = 0; at <= text.size(); ++at) {
    const std::string_view sign = text.substr(at, 1);
    if (sign.empty() || (depth <= 0 && contains(separators, sign))) {
      const std::string_view part = trim(text.substr(start, at - start));
      if (!part.empty()) parts.emplace_back(part);
      start = at + 1;
    } else {
      depth += contains("([{", sign) ? 1 : contains(")]}", sign) ? -1 : 0;
    }
  }
  return parts;
}

Words sentences_of(std::string_view text) {
  const std::string lines = rewritten(
      text,
      {{R"(\b(i\.e|e\.g)\.,? )", R"(\1, )"},
       {R"((\w|[)\]`"'|])\. +((?-i:[A-Z][a-z]|A )|(?-i:[A-Za-z])(?:-th |\[| is )))", "\\1.\n\\2"}});
  Words sentences;
  for (const std::string_view line : split_lines(lines)) {
    // A full stop may itself be a letter: "is # or ."
    const bool has_stop = line.ends_with('.') && !line.ends_with(" .") && !line.ends_with("...");
    const std::string_view sentence = trim(line.substr(0, line.size() - (has_stop ? 1 : 0)));
    if (!sentence.empty()) sentences.emplace_back(sentence);
  }
  return sentences;
}

std::string with_short_lists(std::string_view text) {
  return Regex(R"((\w+\[)[^\]]*\](?:, ?\w+\[[^\]]*\])*,? ?\.\.\.,? ?(?:and )?\w+\[[^\]]*\])")
      .rewrite(text, R"(\1i])");
}

bool has_comparison(std::string_view text) {
  return Regex(R"([\w)\]|] ?(?:<=|>=|!=|[<>=]|∈) ?[-\w(|{\[`'"])").occurs_in(text);
}

bool is_common_word(std::string_view word) {
  return Regex(
             R"(\A(?:an|and|as|at|be|by|do|if|in|is|it|its|no|not|of|on|or|so|th|the|to|up|we|all|)"
             R"(any|are|can|for|has|one|two|six|ten|per|you|see|may|but|how|who|was|let|use|)"
             R"((?-i:[A-Za-z][a-z]{3,}))\z)")
      .occurs_in(word);
}

std::string with_numeral(std::string_view count) {
  constexpr auto numbers =
      std::to_array<std::string_view>({"zero", "one", "two", "three", "four", "five", "six",
                                       "seven", "eight", "nine", "ten", "eleven", "twelve"});
  const std::string word = lowercase(count);
  const auto* const found = std::ranges::find(numbers, word == "single" ? "one"
                                                       : word == "pair" ? "two"
                                                                        : word);
  return found == numbers.end() ? std::string(count) : std::to_string(found - numbers.begin());
}

SentenceParts detach_asides(std::string_view sentence) {
  SentenceParts parts;
  const Regex group(R"(\(((?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*)\))");
  parts.main = group.rewrite_each(sentence, [&](const Match& match) {
    const Regex rule(R"(\A(?:each )?[A-Za-z]\w?(?:\[\w*\])? (?:is|are) )"
                     R"((?:odd|even|prime|one of|\d|an? (?:multiple|prime|power)))");
    if (!has_comparison(match[1]) && !rule.occurs_in(match[1])) return std::string(match[0]);
    parts.asides.emplace_back(trim(match[1]));
    return " " + std::string(aside_mark) + " ";
  });
  parts.main = trim(Regex(" {2,}").rewrite(parts.main, " "));
  return parts;
}

}  // namespace judge::import::contest
