#include "generators/shapes/strings.h"

#include <algorithm>
#include <array>
#include <utility>

namespace judge::gen {

bool is_string_field(const Model& model, FieldId field) {
  return model[field].item != no_field && model[model[field].item].kind == Kind::Letter;
}

std::string string_in(const Value& value) {
  if (value.is_string()) return value.string();
  std::string text;
  for (const Value& letter : value.list()) text += letter.string();
  return text;
}

Complaint StringShape::check(const Plan& plan, const Value& value) const {
  if (value.is_string() ? holds(value.string()) : holds(string_in(value))) return std::nullopt;
  return plan[field_].name + " is " + quoted_value(value);
}

void StringShape::repair(InputDraft& draft, Value& value) const {
  if (value.is_string()) return mend(draft, value.string());
  std::string text = string_in(value);
  mend(draft, text);
  value.list().clear();
  for (const char letter : text) value.list().emplace_back(std::string(1, letter));
}

StringFields strings_of(const LineParser& line, const Term& subject) {
  const auto id = field_of(line, subject);
  if (!id || !subject.is_whole || subject.means_leaves) return {};
  // "The words of s" are parts of it, and "the words of a list" are its strings.
  const FieldId text = subject.has_noun ? line.model[*id].item : *id;
  return is_string_field(line.model, text) ? StringFields{text} : StringFields{};
}

StringFields read_strings_meant(LineParser& line, const Term& subject) {
  if (!subject.is_absent) return strings_of(line, subject);
  StringFields texts;
  const auto read_one = [&] {
    const std::vector<Term> things = read_things(line);
    for (const Term& thing : things) {
      const auto id = field_of(line, thing);
      if (!id || !thing.is_whole) return false;
      const FieldId text = line.model[leaf_of(line.model, *id)].parent;
      if (!is_string_field(line.model, text)) return false;
      texts.push_back(text);
    }
    return !things.empty();
  };
  if (line.attempt([&] { return line.take("in/of") && read_one(); })) {
    while (line.attempt([&] {
      return (line.take(",? and") || line.take(",")) && read_one() &&
             !line.cursor.sees("has/have/contains/contain/consists/consist");
    })) {
    }
    return texts;
  }
  line.take("in/of the input/sentence/expression string?");
  for (const FieldId id : line.model.fields.ids()) {
    if (is_string_field(line.model, id)) texts.push_back(id);
  }
  return texts.size() == 1 ? texts : StringFields{};
}

bool state_pattern(LineParser& line, const StringFields& texts, const PatternClaim& claim) {
  return !texts.empty() && std::ranges::all_of(texts, [&](FieldId text) {
    const auto shape = PatternShape::of(text, claim);
    return shape && line.add(*shape, shape->explanation(line.model));
  });
}

std::optional<Number> read_small_count(LineParser& line) {
  constexpr auto names = std::to_array<std::string_view>(
      {"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"});
  for (std::size_t count = 0; count < names.size(); ++count) {
    if (line.take(names[count])) return count;
  }
  const auto number = line.cursor.at(TokenKind::Numeral) ? read_number(line) : std::nullopt;
  if (!number || !number->is(Op::Constant) || number->number < 0) return std::nullopt;
  return number->number;
}

std::optional<Range> read_count_range(LineParser& line) {
  if (line.take("in/within the? inclusive? range") || line.take("between") ||
      line.cursor.sees("from")) {
    const auto ends = read_interval(line);
    if (!ends || !ends->first.is(Op::Constant) || !ends->second.is(Op::Constant))
      return std::nullopt;
    return Range{ends->first.number, ends->second.number};
  }
  const auto comparison = read_worded_comparison(line);
  const auto count = read_small_count(line);
  if (!count || comparison == RelationOp::Unequal) return std::nullopt;
  const RelationOp plain = line.take("or more") ? RelationOp::AtLeast : RelationOp::Equal;
  return admitted(comparison.value_or(plain), Range::only(*count));
}

std::optional<Range> read_said_count_range(LineParser& line) {
  if (line.take("is/are") || line.take("will be")) return read_count_range(line);
  if (!line.take("does/do/will not exceed") &&
      !line.take("doesnt/wont/cannot/never exceed/exceeds") && !line.take("<=")) {
    return std::nullopt;
  }
  const auto most = read_small_count(line);
  return most ? std::optional(Range{.high = *most}) : std::nullopt;
}

}  // namespace judge::gen
