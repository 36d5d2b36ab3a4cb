#include <algorithm>
#include <utility>

#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// "an even integer in the range [2, 10]", "a multiple of 3", "positive".
bool read_number_class(LineParser& line, const Term& subject) {
  const auto number = number_of(line, subject);
  if (!number) return false;
  const auto remainder = [&](Expr divisor, int rest) {
    return relate(line, combine(Op::Remainder, *number, std::move(divisor)), RelationOp::Equal,
                  constant(rest));
  };
  line.take("a/an/valid~");
  const std::size_t start = line.cursor.position;
  bool is_sound = true;
  if (line.take("even")) is_sound = remainder(constant(2), 0);
  if (line.take("odd")) is_sound = remainder(constant(2), 1);
  if (line.take("prime")) {
    is_sound = relate(line, combine(Op::IsPrime, *number), RelationOp::Equal, constant(1));
  }
  if (line.take("positive")) is_sound = relate(line, constant(0), RelationOp::Less, *number);
  if (line.take("non - negative"))
    is_sound = relate(line, constant(0), RelationOp::AtMost, *number);
  if (line.take("non -? zero")) is_sound = relate(line, *number, RelationOp::Unequal, constant(0));
  if (line.take("multiple of") || line.take("divisible by")) {
    const auto divisor = read_number(line);
    return divisor && remainder(*divisor, 0);
  }
  const bool is_real = number->is(Op::Field) && line.model[number->field()].kind == Kind::Real;
  if (line.take("integer/integers/number/numbers/value/values") && is_real) return false;
  const bool has_range = line.attempt([&] {
    if (!line.take("the range")) line.take("in/within/between the? inclusive? range? of?");
    return relate_range(line, *number, read_interval(line));
  });
  return is_sound && (has_range || line.cursor.position > start);
}

bool read_bound(LineParser& line, const Term& subject) {
  const auto number = number_of(line, subject);
  const auto comparison = read_worded_comparison(line);
  // "is n" may define n, but "is valid" defines nothing.
  if (line.unknowns && line.cursor.peek().text.size() > 1) return false;
  line.take("the character");
  const auto bound = number ? read_number(line) : std::nullopt;
  return bound && relate(line, *number, comparison.value_or(RelationOp::Equal), *bound);
}

/// Whether a phrase ends here, so that "is 0" is not taken from "is 0 or 1".
bool ends_phrase(LineParser& line) {
  return line.cursor.at(TokenKind::End) || line.cursor.sees("./;/,/and/for/where/when/(");
}

/// Reads a whole phrase by one rule, or nothing.
bool read_whole(LineParser& line, const Term& subject, PhraseRule rule) {
  return line.attempt([&] { return rule(line, subject) && ends_phrase(line); });
}

/// "a binary string", "non-empty".
bool read_list_class(LineParser& line, const Term& subject) {
  if (line.take("a? binary string/strings/array/matrix/grid")) {
    const auto id = field_of(line, subject);
    if (!id || !subject.is_whole) return false;
    const FieldId leaf = leaf_of(line.model, *id);
    const std::int64_t zero = line.model[leaf].kind == Kind::Letter ? '0' : 0;
    return relate_one_of(line, everywhere(line.model, leaf), {zero, zero + 1});
  }
  return (line.take("non/not -? empty") || line.take("nonempty")) && subject.is_whole &&
         relate(line, subject.expr, RelationOp::AtLeast, constant(1));
}

/// "distinct integers from 1 to n", after "contains" or "has".
bool read_contents(LineParser& line, const Term& subject) {
  line.take("a list of");
  line.take("only/a/an~");
  if (line.take("even length")) {
    return subject.is_whole && relate(line, combine(Op::Remainder, subject.expr, constant(2)),
                                      RelationOp::Equal, constant(0));
  }
  const bool is_distinct = line.take("pairwise? distinct/unique");
  Term elements = subject;
  elements.has_noun = true;
  elements.means_leaves = subject.means_leaves || line.cursor.sees("integers/values/numbers");
  if (is_distinct && !state_distinct(line, elements)) return false;
  if (is_distinct) line.take("elements/strings/words/points/coordinates/characters/letters");
  return (is_distinct && ends_phrase(line)) || read_number_class(line, elements);
}

bool read_copula(LineParser& line) {
  const bool found = line.take("will/must always? be") || line.take("is/are") ||
                     line.take("represent/represents/form/forms/lie/lies") ||
                     line.take("also? will? appear/appears/exist/exists/occur/occurs");
  if (found && !line.take("guaranteed to be/form/represent")) line.take("always/also/both?");
  return found;
}

}  // namespace

std::optional<RelationOp> read_worded_comparison(LineParser& line) {
  if (line.take("at most") || line.take("less/smaller than or equal to?") ||
      line.take("no/not more/greater/larger than") || line.take("up to")) {
    return RelationOp::AtMost;
  }
  if (line.take("at least") || line.take("greater/larger than or equal to?") ||
      line.take("no/not less/fewer/smaller than")) {
    return RelationOp::AtLeast;
  }
  if (line.take("less/smaller/fewer than")) return RelationOp::Less;
  if (line.take("greater/larger/more than")) return RelationOp::Greater;
  if (line.take("not equal to")) return RelationOp::Unequal;
  if (line.take("equal to") || line.take("exactly")) return RelationOp::Equal;
  return std::nullopt;
}

Phrases value_phrases() {
  return {{Slot::AfterIs, read_list_class},
          {Slot::AfterIs, read_choices},
          {Slot::AfterIs, read_number_class}};
}

bool read_predicate(LineParser& line, const Term& subject) {
  if (line.take("does/do/will not exceed") ||
      line.take("doesnt/wont/cannot/never exceed/exceeds")) {
    const auto number = number_of(line, subject);
    const auto bound = number ? read_number(line) : std::nullopt;
    return bound && relate(line, *number, RelationOp::AtMost, *bound);
  }
  if (line.take("does/do/will not contain/have") || line.take("doesnt/dont/cannot contain/have") ||
      line.take("has/have/contains/contain no") || line.take("is guaranteed to have no")) {
    return line.take("any?") && read_phrase(line, Slot::AfterNo, subject);
  }
  if (line.take("will/may? only? both? consist/consists only? of") ||
      line.take("is/are composed/made up? only? of")) {
    return read_whole(line, subject, read_choices) || read_whole(line, subject, read_contents);
  }
  const bool is_only = line.cursor.sees("will? only") || line.cursor.sees_later("only");
  if (line.take("will/may? only? contain/contains/has/have")) {
    // "s contains 'a'" is not an alphabet.
    const bool is_alphabet = is_only || line.cursor.sees_later("letters/digits/characters");
    return (is_alphabet && read_whole(line, subject, read_choices)) ||
           read_whole(line, subject, read_contents) || read_phrase(line, Slot::AfterHas, subject);
  }
  if (read_phrase(line, Slot::Predicate, subject)) return true;
  if (!read_copula(line)) return false;
  // "is sorted and strictly increasing" says two things after one verb.
  const auto read_complement = [&] {
    return read_phrase(line, Slot::AfterIs, subject, ends_phrase) ||
           read_whole(line, subject, read_bound);
  };
  if (!read_complement()) return false;
  line.attempt([&] {
    return line.take("and") && !line.cursor.sees_later("is/are/</<=/==/=") && read_complement();
  });
  return true;
}

}  // namespace judge::gen
