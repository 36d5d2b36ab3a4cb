/// Conditions in words: a subject, a verb, and what is said of the subject.

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "generators/formula/grammar.h"

namespace judge::gen::logic {
namespace {

constexpr std::size_t most_statement_subjects = 8;

struct NumberClass {
  std::string_view words;
  RelationOp comparison;
  int number;
};

constexpr auto number_classes = std::to_array<NumberClass>({
    {"negative", RelationOp::Less, 0},
    {"positive", RelationOp::Greater, 0},
    {"non -? negative", RelationOp::AtLeast, 0},
    {"non -? positive", RelationOp::AtMost, 0},
    {"non -? zero", RelationOp::Unequal, 0},
    {"nonzero", RelationOp::Unequal, 0},
    {"zero/zeros/zeroes", RelationOp::Equal, 0},
    {"ones", RelationOp::Equal, 1},
});

struct LetterClass {
  std::string_view words;
  std::string_view ranges;  ///< The first and the last letter of each.
};

constexpr auto letter_classes = std::to_array<LetterClass>({
    {"digit/digits", "09"},
    {"english? lowercase english? letter/letters", "az"},
    {"english? uppercase english? letter/letters", "AZ"},
    {"lower -? case english? letter/letters", "az"},
    {"upper -? case english? letter/letters", "AZ"},
    {"english? letter/letters", "azAZ"},
    {"vowel/vowels", "aaeeiioouuAAEEIIOOUU"},
    {"space/spaces", "  "},
});

Formula has_remainder(const Formula& term, Formula divisor, int rest) {
  return compared(arithmetic(Op::Remainder, term, std::move(divisor)), RelationOp::Equal,
                  number_term(rest));
}

Formula is_in_ranges(const Formula& letter, std::string_view ranges) {
  std::vector<Formula> options;
  for (; !ranges.empty(); ranges.remove_prefix(2)) {
    const Formula first = number_term(ranges[0]);
    const Formula last = number_term(ranges[1]);
    options.push_back(first == last ? compared(letter, RelationOp::Equal, first)
                                    : all_of({compared(letter, RelationOp::AtLeast, first),
                                              compared(letter, RelationOp::AtMost, last)}));
  }
  return any_of(std::move(options));
}

Parsed read_number_adjective(FormulaReader& reader, const Formula& term) {
  for (const auto& [words, comparison, number] : number_classes) {
    if (reader.take(words)) return checked_comparison(reader, term, comparison, number_term(number));
  }
  if (kind_of_term(reader.model, term) != Kind::Integer) return std::nullopt;
  if (reader.take("even")) return has_remainder(term, number_term(2), 0);
  if (reader.take("odd")) return has_remainder(term, number_term(2), 1);
  if (!reader.take("prime/primes")) return std::nullopt;
  return compared(arithmetic(Op::IsPrime, term, number_term(0)), RelationOp::Equal, number_term(1));
}

/// "[1, n]", "[0, n)" or "1 and n".
Parsed read_range(FormulaReader& reader, const Formula& subject) {
  const bool is_bracketed = reader.take("[");
  const Parsed low = read_term(reader);
  if (!low || !reader.take(is_bracketed ? ",/.." : "and/to/..")) return std::nullopt;
  const Parsed high = read_term(reader);
  const bool is_open = is_bracketed && reader.take(")");
  if (!high || (is_bracketed && !is_open && !reader.take("]"))) return std::nullopt;
  if (!reader.take("( inclusive )")) reader.take(",? inclusive");
  const Parsed above = checked_comparison(reader, *low, RelationOp::AtMost, subject);
  const Parsed below =
      checked_comparison(reader, subject, is_open ? RelationOp::Less : RelationOp::AtMost, *high);
  return above && below ? Parsed(all_of({*above, *below})) : std::nullopt;
}

/// "0, 1 or a digit", or within braces "1, 2, 3".
Parsed read_options(FormulaReader& reader, const Formula& subject, bool is_in_braces) {
  const auto read_option = [&]() -> Parsed {
    Parsed option = reader.attempt([&] { return read_value_class(reader, subject); });
    if (option && !reader.cursor.sees("+/-/*/^")) return option;
    const Parsed value = option ? std::nullopt : read_term(reader);
    return value ? checked_comparison(reader, subject, RelationOp::Equal, *value) : std::nullopt;
  };
  std::vector<Formula> options;
  bool is_or = false;
  for (Parsed option = read_option(); option;) {
    options.push_back(std::move(*option));
    option = reader.attempt([&]() -> Parsed {
      const bool has_or = reader.take(",? or");
      Parsed next = has_or || reader.take(",") ? read_option() : std::nullopt;
      if (!next || reader.cursor.sees("</<=/==/=/!=/>=/>/is/are/in/not")) return std::nullopt;
      is_or = has_or;
      return next;
    });
  }
  if (options.empty() || (options.size() > 1 && !is_or && !is_in_braces)) return std::nullopt;
  return any_of(std::move(options));
}

/// "the same for each row i".
Parsed read_sameness(FormulaReader& reader, const Formula& subject) {
  if (!reader.take("for/in each/every/all row/rows/index/indices/element/elements? i?") ||
      subject.free != set_of(0)) {
    return std::nullopt;
  }
  const Parsed first = substituted(reader.model, subject, 0, number_term(0));
  return first ? checked_comparison(reader, subject, RelationOp::Equal, *first) : std::nullopt;
}

Parsed read_place(FormulaReader& reader, const Formula& subject) {
  if (reader.take("{")) {
    Parsed options = read_options(reader, subject, true);
    return reader.take("}") ? options : std::nullopt;
  }
  if (reader.take("the? inclusive? range of?") || reader.cursor.sees("[")) {
    return read_range(reader, subject);
  }
  const Parsed list = read_container(reader);
  return list ? is_among(reader, subject, *list) : std::nullopt;
}

/// What follows "is".
Parsed read_complement(FormulaReader& reader, const Formula& subject) {
  if (reader.take("the same") || (reader.cursor.sees("equal for") && reader.take("equal"))) {
    if (!reader.take("as")) return read_sameness(reader, subject);
  } else if (reader.take("present/contained? in/within/among")) {
    return read_place(reader, subject);
  } else if (reader.take("between")) {
    return read_range(reader, subject);
  } else if (reader.take("a? multiple of") || reader.take("divisible by")) {
    const Parsed divisor = read_term(reader);
    const Parsed checked =
        divisor ? checked_comparison(reader, subject, RelationOp::Less, *divisor) : std::nullopt;
    if (!checked || kind_of_term(reader.model, subject) != Kind::Integer) return std::nullopt;
    return has_remainder(subject, checked->operands[1], 0);
  }
  const auto comparison =
      reader.take("different from") ? RelationOp::Unequal : read_worded_comparison(reader.line);
  if (comparison) {
    const Parsed other = read_term(reader);
    return other ? checked_comparison(reader, subject, *comparison, *other) : std::nullopt;
  }
  // "x is forbidden", of a list of that name.
  const auto read_named_list = [&]() -> Parsed {
    const Parsed list = reader.cursor.peek().folded.ends_with("ed") || reader.cursor.sees("forbidden")
                            ? read_container(reader)
                            : std::nullopt;
    return list ? is_among(reader, subject, *list) : std::nullopt;
  };
  if (Parsed member = reader.attempt(read_named_list)) return member;
  reader.take("either");
  return read_options(reader, subject, false);
}

/// From the verb on.
Parsed read_verb_phrase(FormulaReader& reader, const Formula& subject) {
  const auto read_counted = [&] { return read_appearances(reader, subject); };
  if (Parsed counted = reader.attempt(read_counted)) return counted;
  const std::size_t start = reader.cursor.position;
  reader.take("is/are guaranteed to");
  reader.take("will/must/does/do?");
  const bool is_plain = reader.take("is/are");
  const bool is_negated = reader.take("not/never/cannot/doesnt/wont/isnt/arent");
  reader.take("always/also/both~");
  Parsed said;
  if (!is_plain && reader.cursor.sees("exceed/exceeds/equal/equals")) {
    const bool is_equal = reader.cursor.next().folded.starts_with("equal");
    const Parsed other = read_term(reader);
    const RelationOp comparison = is_equal ? RelationOp::Equal : RelationOp::Greater;
    if (other) said = checked_comparison(reader, subject, comparison, *other);
  } else if (reader.take("appear/appears/occur/occurs/exist/exists/lie/lies/be") ||
             reader.cursor.position > start || reader.cursor.sees("in")) {
    said = read_complement(reader, subject);
  }
  return said && is_negated ? negated(std::move(*said)) : said;
}

Parsed pairwise_different(FormulaReader& reader, const std::vector<Formula>& subjects) {
  std::vector<Formula> parts;
  for (auto first = subjects.begin(); first != subjects.end(); ++first) {
    for (auto second = first + 1; second != subjects.end(); ++second) {
      // Of lists and of elements, "are distinct" may be said of each by itself.
      const bool is_single = first->free == 0 && second->free == 0 &&
                             (!first->is(Node::Whole) || reader.model[first->field()].kind == Kind::Text);
      Parsed part = checked_comparison(reader, *first, RelationOp::Unequal, *second);
      if (!part || !is_single) return std::nullopt;
      parts.push_back(std::move(*part));
    }
  }
  return all_of(std::move(parts));
}

/// "the value of each odd-indexed node": an element of the only list, and which of them are meant.
Parsed read_alternate_elements(FormulaReader& reader) {
  reader.take("the? value/values of");
  reader.take("each/every/all the?");
  const bool is_odd = reader.cursor.sees("odd");
  if (!reader.take("odd/even -? indexed node/nodes/element/elements/character/characters")) {
    return std::nullopt;
  }
  const auto& arguments = reader.model.arguments;
  Parsed list;
  if (reader.take("in/of")) {
    list = read_container(reader);
  } else if (arguments.size() == 1) {
    list = formula_of_term(reader.model, whole(reader.model, arguments[0]));
  }
  const auto elements = list ? elements_of(reader.model, *list, false) : std::nullopt;
  if (!elements || reader.model[list->field()].kind == Kind::Tree) return std::nullopt;
  const Parsed said = read_verb_phrase(reader, elements->element);
  const Formula index = elements->element.operands.back();
  const Formula guard = has_remainder(index, number_term(2), is_odd ? 1 : 0);
  return said ? for_all(reader.model, elements->indexes, guard, *said) : std::nullopt;
}

Parsed read_one_subject(FormulaReader& reader) {
  if (Parsed term = reader.attempt([&] { return read_term(reader); })) return term;
  // "the position x", "the value of k".
  reader.take("the");
  reader.take("position/value/integer/letter/character/cell/point/node/word/string of?");
  return reader.line.names.contains(reader.cursor.peek().text) ? read_term(reader) : std::nullopt;
}

}  // namespace

Parsed read_value_class(FormulaReader& reader, const Formula& term) {
  reader.take("a/an/the");
  Parsed condition;
  if (reader.cursor.at(TokenKind::Literal) || reader.cursor.at(TokenKind::Numeral) ||
      reader.cursor.sees("-")) {
    const Parsed value = read_term(reader);
    const bool is_quoted = value && value->is(Node::Text);
    const bool fits = !is_quoted || term.is(Node::Whole) ||
                      kind_of_term(reader.model, term) == Kind::Letter;
    if (value && fits) condition = checked_comparison(reader, term, RelationOp::Equal, *value);
  } else if (kind_of_term(reader.model, term) == Kind::Letter) {
    const auto* const found = std::ranges::find_if(
        letter_classes, [&](const LetterClass& x) { return reader.take(x.words); });
    if (found != letter_classes.end()) condition = is_in_ranges(term, found->ranges);
  } else if (!term.is(Node::Whole)) {
    condition = read_number_adjective(reader, term);
  }
  reader.take(
      "value/values/element/elements/number/numbers/integer/integers/cell/cells/character/"
      "characters/entry/entries");
  return condition;
}

Parsed is_among(FormulaReader& reader, const Formula& member, const Formula& list) {
  const auto elements =
      elements_of(reader.model, list, !member.is(Node::Whole) && !member.is(Node::Text),
                  member.free | reader.bound);
  if (!elements) return std::nullopt;
  const Formula& element = elements->element;
  const bool are_alike = member.is(Node::Text) ||
                         kind_of_term(reader.model, element) == kind_of_term(reader.model, member);
  // A number may be in a list of rows as one of their parts, or as an end of a range.
  const bool is_plain = reader.model[element.field()].parent == list.field() ||
                        !reader.model[reader.model[element.field()].parent].is_tuple;
  const Parsed equal = checked_comparison(reader, element, RelationOp::Equal, member);
  if (!equal || !are_alike || !is_plain) return std::nullopt;
  return loop_over(reader.model, Node::Exists, elements->indexes, *equal);
}

Parsed read_statement(FormulaReader& reader) {
  if (Parsed said = reader.attempt([&] { return read_alternate_elements(reader); })) return said;
  reader.take("both");
  std::vector<Formula> subjects;
  for (Parsed subject = read_one_subject(reader); subject;) {
    subjects.push_back(std::move(*subject));
    const bool has_more = subjects.size() < most_statement_subjects && !reader.is_in_binder &&
                          (reader.take(", and?") || reader.take("and"));
    subject = has_more ? read_one_subject(reader) : std::nullopt;
    if (has_more && !subject) return std::nullopt;
  }
  if (subjects.size() > 1 && (reader.take("are all? pairwise/mutually? distinct/different/unique") ||
                              reader.take("are not equal") || reader.take("are not the same"))) {
    return pairwise_different(reader, subjects);
  }
  const std::size_t start = reader.cursor.position;
  std::vector<Formula> parts;
  for (const Formula& subject : subjects) {
    reader.cursor.position = start;
    Parsed said = read_verb_phrase(reader, subject);
    if (!said) return std::nullopt;
    parts.push_back(std::move(*said));
  }
  return parts.empty() ? std::nullopt : Parsed(all_of(std::move(parts)));
}

}  // namespace judge::gen::logic
