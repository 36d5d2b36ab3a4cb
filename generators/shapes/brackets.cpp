/// Brackets that are balanced, among any other letters.

#include "generators/shapes/strings.h"

namespace judge::gen {
namespace {

/// The pairs that the words name, one after the other: "()" for "parentheses".
std::string_view read_bracket_kind(LineParser& line) {
  if (line.take("parentheses/parenthesis") || line.take("round brackets")) return "()";
  if (line.take("square brackets")) return "[]";
  if (line.take("curly? braces") || line.take("curly brackets")) return "{}";
  return line.take("brackets") ? "()[]{}" : "";
}

bool read_being_balanced(LineParser& line) {
  line.take("all/always/properly/correctly~");
  return line.take("balanced/matched/nested") || line.take("well -? formed");
}

bool state_balanced_brackets(LineParser& line, const StringFields& texts, std::string_view pairs) {
  if (pairs.empty()) return false;
  LetterSet others = ~LetterSet();
  std::string nested;
  for (std::size_t at = 0; at < pairs.size(); at += 2) {
    others.reset(pairs[at]).reset(pairs[at + 1]);
    nested += "|" + literal_pattern(pairs.substr(at, 1)) + "<all>" +
              literal_pattern(pairs.substr(at + 1, 1));
  }
  return state_pattern(line, texts,
                       {"<all> where all = (" + class_pattern(others) + nested + ")*",
                        "has balanced " + std::string(pairs)});
}

/// "all parentheses in s are properly matched".
bool read_balance_clause(LineParser& line, const Term& /*subject*/) {
  line.take("all? the?");
  const std::string_view pairs = read_bracket_kind(line);
  if (pairs.empty()) return false;
  const StringFields texts = read_strings_meant(line);
  return (line.take("are") || line.take("will be")) && read_being_balanced(line) &&
         state_balanced_brackets(line, texts, pairs);
}

/// "balanced brackets", after "has".
bool read_balanced_brackets(LineParser& line, const Term& subject) {
  if (!read_being_balanced(line)) return false;
  const std::string_view pairs = read_bracket_kind(line);
  return state_balanced_brackets(line, read_strings_meant(line, subject), pairs);
}

/// "a valid parentheses sequence".
bool read_bracket_sequence(LineParser& line, const Term& subject) {
  line.take("a");
  if (!line.take("valid/regular/correct") && !read_being_balanced(line)) return false;
  const std::string_view pairs = line.take("bracket") ? "()[]{}" : read_bracket_kind(line);
  return line.take("sequence/sequences/string/strings/expression") &&
         state_balanced_brackets(line, strings_of(line, subject), pairs);
}

bool read_empty_brackets(LineParser& line, const Term& subject) {
  return line.take("empty") && read_bracket_kind(line) == "()" &&
         state_pattern(line, read_strings_meant(line, subject),
                       {.pattern = R"(.*\(\).*)", .meaning = "has no \"()\"", .is_negated = true});
}

}  // namespace

Phrases bracket_phrases() {
  return {{Slot::Clause, read_balance_clause},
          {Slot::AfterHas, read_balanced_brackets},
          {Slot::AfterIs, read_bracket_sequence},
          {Slot::AfterNo, read_empty_brackets}};
}

}  // namespace judge::gen
