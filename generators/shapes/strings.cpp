#include "generators/shapes/strings.h"

#include <algorithm>
#include <array>
#include <utility>

namespace judge::gen {
namespace {

/// The strings that the next name or noun stands for, or holds at any depth.
StringFields read_strings_within(LineParser& line) {
  StringFields texts;
  for (const Term& thing : read_things(line)) {
    const auto id = field_of(line, thing);
    if (!id || !thing.is_whole) return {};
    texts.push_back(line.model[leaf_of(line.model, *id)].parent);
    if (!is_string_field(line.model, texts.back())) return {};
  }
  return texts;
}

/// A list of characters counts only if there is no real string.
StringFields only_string(const Model& model) {
  for (const Kind kind : {Kind::Text, Kind::List}) {
    StringFields texts;
    for (const FieldId id : model.fields.ids()) {
      if (model[id].kind == kind && is_string_field(model, id)) texts.push_back(id);
    }
    if (!texts.empty()) return texts.size() == 1 ? texts : StringFields{};
  }
  return {};
}

}  // namespace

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
  const auto read_after = [&](std::string_view lead) {
    return line.attempt([&] {
      const StringFields more = line.take(lead) ? read_strings_within(line) : StringFields{};
      // In "in s and t has ...", t starts another clause.
      if (!texts.empty() && line.cursor.sees("has/contains/consists")) return false;
      texts.insert(texts.end(), more.begin(), more.end());
      return !more.empty();
    });
  };
  if (!read_after("in/of")) {
    line.take("in/of the input/sentence/expression string?");
    return only_string(line.model);
  }
  while (read_after(",? and") || read_after(",")) {
  }
  return texts;
}

bool state_pattern(LineParser& line, const StringFields& texts, const PatternClaim& claim) {
  return !texts.empty() && std::ranges::all_of(texts, [&](FieldId text) {
    const auto shape = PatternShape::of(text, claim);
    return shape && line.add(*shape, shape->explanation(line.model));
  });
}

std::optional<Number> read_plain_count(LineParser& line) {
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
  const auto count = read_plain_count(line);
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
  const auto most = read_plain_count(line);
  return most ? std::optional(Range{.high = *most}) : std::nullopt;
}

}  // namespace judge::gen
