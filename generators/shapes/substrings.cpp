/// What a string starts with, ends with or never holds, and what the rest of its letters are.

#include <algorithm>
#include <map>
#include <utility>

#include "generators/shapes/strings.h"

namespace judge::gen {
namespace {

std::optional<LetterSet> read_letter_set(LineParser& line) {
  LetterSet letters;
  for (const std::int64_t code : read_alphabet(line)) letters.set(code);
  return letters.any() ? std::optional(letters) : std::nullopt;
}

/// The pattern of `"ab"`, or of "a letter".
std::optional<std::string> read_piece(LineParser& line) {
  std::string text;
  const auto read_literal = [&] {
    line.take("the? string/substring/prefix/suffix?");
    if (line.cursor.at(TokenKind::Literal)) text = line.cursor.next().text;
    return text.size() > 1 && line.take("prefix/suffix?");
  };
  if (line.attempt(read_literal)) return literal_pattern(text);
  const auto letters = read_letter_set(line);
  return letters ? std::optional(class_pattern(*letters)) : std::nullopt;
}

bool read_affix(LineParser& line, const Term& subject) {
  const bool is_negated =
      line.take("does/do/will not") || line.take("will? never") || line.take("doesnt/cannot");
  line.take("will/must? always?");
  const bool is_start = line.take("start/starts/begin/begins with");
  if (!is_start && !line.take("end/ends with/in")) return false;
  const auto piece = read_piece(line);
  return piece && state_pattern(line, strings_of(line, subject),
                                {.pattern = is_start ? *piece + ".*" : ".*" + *piece,
                                 .is_negated = is_negated});
}

bool state_longest_run(LineParser& line, const StringFields& texts, const LetterSet& letters,
                       Number most) {
  const std::string run = class_pattern(letters) + "{0," + to_string(most) + "}";
  return state_pattern(
      line, texts,
      {run + "(" + class_pattern(~letters) + run + ")*",
       "has at most " + to_string(most) + " of " + class_pattern(letters) + " in a row"});
}

/// "consecutive digits in s", after a number.
bool read_run(LineParser& line, const Term& subject, std::optional<Number> most) {
  const auto letters =
      most && line.take("consecutive/adjacent") ? read_letter_set(line) : std::nullopt;
  return letters && state_longest_run(line, read_strings_meant(line, subject), *letters, *most);
}

bool read_bounded_run(LineParser& line, const Term& subject) {
  return line.take("at most") && read_run(line, subject, read_plain_count(line));
}

/// "more than 3 consecutive digits", "two adjacent spaces", "consecutive '1'".
bool read_forbidden_run(LineParser& line, const Term& subject) {
  if (line.take("more than")) return read_run(line, subject, read_plain_count(line));
  const auto count = line.cursor.sees("consecutive/adjacent") ? 2 : read_plain_count(line);
  return count > 1 && read_run(line, subject, *count - 1);
}

bool read_run_clause(LineParser& line, const Term& subject) {
  if (line.take("there cannot/wont be") || line.take("there will/can not/never be")) {
    return read_forbidden_run(line, subject);
  }
  const auto letters =
      line.take("the number of consecutive") ? read_letter_set(line) : std::nullopt;
  if (!letters) return false;
  const StringFields texts = read_strings_meant(line);
  const auto count = read_said_count_range(line);
  return count && count->low <= 0 && state_longest_run(line, texts, *letters, count->high);
}

/// "spaces", `the substring "ab"`.
bool read_forbidden_piece(LineParser& line, const Term& subject) {
  const auto piece = read_piece(line);
  line.take("as a substring");
  return piece && state_pattern(line, read_strings_meant(line, subject),
                                {.pattern = ".*" + *piece + ".*", .is_negated = true});
}

/// `"()" is not a substring of s`, "the only space character in s is ' '".
bool read_absence_clause(LineParser& line, const Term& /*subject*/) {
  if (line.take("the only white? space/whitespace character?")) {
    const StringFields texts = read_strings_meant(line);
    return line.take("is") && line.cursor.next().text == " " &&
           state_pattern(line, texts, {R"([^\t-\r]*)", "has no white space but ' '"});
  }
  if (!line.cursor.at(TokenKind::Literal)) return false;
  const std::string piece = literal_pattern(line.cursor.next().text);
  return (line.take("is not a substring") || line.take("does not appear/occur")) &&
         state_pattern(line, read_strings_meant(line),
                       {.pattern = ".*" + piece + ".*", .is_negated = true});
}

/// The letters that single positions may hold. Those from the end count from -1 down.
using PinnedLetters = std::map<int, LetterSet>;

std::optional<int> pinned_position(const Model& model, FieldId text, const Expr& letter) {
  if (!letter.is(Op::Field) || model[letter.field()].parent != text) return std::nullopt;
  if (model[letter.field()].is_column()) return model[letter.field()].position();
  for (int back = 1; back <= most_columns; ++back) {
    if (letter.operands.back() == everywhere(model, text) - constant(back)) return -back;
  }
  return std::nullopt;
}

/// What the lines so far, and this one, compare with constants.
PinnedLetters find_pinned_letters(const LineParser& line, FieldId text) {
  PinnedLetters pinned;
  std::vector<Relation> relations = line.model.relations;
  relations.insert(relations.end(), line.builder.relations.begin(), line.builder.relations.end());
  for (const Relation& relation : relations) {
    const bool is_left = relation.right.is(Op::Constant);
    const Expr& other = is_left ? relation.right : relation.left;
    const auto position =
        pinned_position(line.model, text, is_left ? relation.left : relation.right);
    if (!position || !other.is(Op::Constant) || !relation.guards.empty()) continue;
    if (relation.comparison == RelationOp::Unequal) continue;
    LetterSet& letters = pinned.try_emplace(*position, ~LetterSet()).first->second;
    for (int code = 0; code < byte_values; ++code) {
      if (!(is_left ? relation.holds(code, other.number) : relation.holds(other.number, code))) {
        letters.reset(code);
      }
    }
  }
  return pinned;
}

/// "s[2] and s[5]", which keep what other lines say of them.
StringFields read_excepted_letters(LineParser& line, PinnedLetters& pinned) {
  StringFields texts;
  const auto read_one = [&] {
    const auto letter = read_reference(line);
    if (!letter || !letter->expr.is(Op::Field) || line.field(*letter).kind != Kind::Letter)
      return false;
    if (texts.empty()) texts.push_back(line.field(*letter).parent);
    const auto position =
        texts[0] == no_field ? std::nullopt : pinned_position(line.model, texts[0], letter->expr);
    if (!position) return false;
    pinned[*position] =
        find_pinned_letters(line, texts[0]).try_emplace(*position, ~LetterSet()).first->second;
    return true;
  };
  return read_list(line, read_one) && line.take(",?") ? texts : StringFields{};
}

/// "the rest of s", "all other s[i]", "the other characters in s".
StringFields read_other_letters(LineParser& line) {
  if (!line.take("the rest") && !line.take("all? the? other/remaining")) return {};
  std::optional<Term> letter;
  const auto names_letters = [&] {
    letter = read_reference(line);
    return letter && is_everywhere(line.model, letter->expr) &&
           line.field(*letter).kind == Kind::Letter;
  };
  if (line.attempt(names_letters)) return {line.field(*letter).parent};
  line.take("of? the? characters/letters");
  return read_strings_meant(line);
}

bool read_rest_of_letters(LineParser& line, const Term& /*subject*/) {
  PinnedLetters pinned;
  StringFields texts;
  if (line.attempt([&] {
        if (!line.take("all/every the? characters/character")) return false;
        read_strings_meant(line);
        return line.take(",? except for?") || line.take("other than");
      })) {
    texts = read_excepted_letters(line, pinned);
  } else if (texts = read_other_letters(line); texts.size() == 1) {
    pinned = find_pinned_letters(line, texts[0]);
  }
  if (pinned.empty() || (!line.take("is/are") && !line.take("consist/consists of"))) return false;
  const auto rest = read_letter_set(line);
  if (!rest) return false;
  const auto letters_at = [&](int at) {
    return class_pattern(pinned.contains(at) ? pinned[at] : *rest);
  };
  std::string pattern;
  for (int at = 0; at <= pinned.rbegin()->first; ++at) pattern += letters_at(at);
  pattern += class_pattern(*rest) + "*";
  for (int at = pinned.begin()->first; at < 0; ++at) pattern += letters_at(at);
  return state_pattern(line, texts, {pattern});
}

}  // namespace

Phrases substring_phrases() {
  return {{Slot::Predicate, read_affix},       {Slot::AfterHas, read_bounded_run},
          {Slot::AfterNo, read_forbidden_run}, {Slot::AfterNo, read_forbidden_piece},
          {Slot::Clause, read_run_clause},     {Slot::Clause, read_absence_clause},
          {Slot::Clause, read_rest_of_letters}};
}

}  // namespace judge::gen
