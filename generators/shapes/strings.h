#pragma once

/// What the shapes of strings share. A list of characters counts as a string.

#include <optional>
#include <string>
#include <vector>

#include "generators/shapes/shapes.h"
#include "generators/text/automaton.h"

namespace judge::gen {

bool is_string_field(const Model& model, FieldId field);
std::string string_in(const Value& value);

/// A property that each string of one field has by itself.
class StringShape : public FieldShape {
 public:
  using FieldShape::FieldShape;

  FieldId field() const { return field_; }
  /// The strings that may be generated, if an automaton can tell them.
  virtual std::optional<Automaton> automaton() const { return std::nullopt; }

 protected:
  virtual bool holds(std::string_view text) const = 0;
  /// It is called for every string of the field, also for those that have the property.
  virtual void mend(InputDraft& draft, std::string& text) const = 0;

 private:
  Complaint check(const Plan& plan, const Value& value) const final;
  void repair(InputDraft& draft, Value& value) const final;
};

/// What a line says of a string, as a pattern.
struct PatternClaim {
  std::string pattern;
  std::string meaning;      ///< In words, to follow the string's name. Else the pattern is shown.
  std::string generated;    ///< For a line with two readings, the pattern of the stricter.
  bool is_negated = false;  ///< No string matches.
  /// Whether `.` and `[^a]` stand for printable letters if no line gives an alphabet. Otherwise one
  /// is assumed.
  bool gives_alphabet = false;
  bool is_ordered = false;  ///< The strings are numbers or times, which `<` compares.
};

/// All the patterns of one field are generated together, by one TextWriter. In matches.cpp.
class PatternShape : public StringShape {
 public:
  /// Nothing if the pattern cannot be compiled.
  static std::optional<PatternShape> of(FieldId text, const PatternClaim& claim);

  bool is_ordered() const { return claim_.is_ordered; }
  std::string explanation(const Model& model) const;

  std::optional<Automaton> automaton() const final { return stricter_.value_or(accepted_); }
  bool is_ambiguous(const Plan& plan, const Input& input) const final;
  void narrow_ranges(Plan& plan) const final;
  std::vector<Relation> requirements(const Plan& plan) const final;

 private:
  PatternShape(FieldId text, PatternClaim claim, Automaton accepted);

  bool holds(std::string_view text) const final { return accepted_.accepts(text); }
  void mend(InputDraft& draft, std::string& text) const final;

  PatternClaim claim_;
  Automaton accepted_;
  std::optional<Automaton> stricter_;
};

/// The shapes of one class that the lines read so far state of a field.
template <typename S>
std::vector<const S*> shapes_on(const Model& model, FieldId field) {
  std::vector<const S*> found;
  for (const StatedShape& stated : model.shapes) {
    const auto* shape = dynamic_cast<const S*>(stated.shape.get());
    if (shape != nullptr && shape->field() == field) found.push_back(shape);
  }
  return found;
}

using StringFields = std::vector<FieldId>;

/// The strings that a subject is: `s`, `words[i]`, "the strings of words". None for any other.
StringFields strings_of(const LineParser& line, const Term& subject);
/// The same, except that an absent subject may follow, as "in s and t". If it does not, it is the
/// only string of the input.
StringFields read_strings_meant(LineParser& line, const Term& subject = {.is_absent = true});
/// False if there is no string, or the pattern cannot be compiled.
bool state_pattern(LineParser& line, const StringFields& texts, const PatternClaim& claim);
/// No two spaces in a row. In texts.cpp.
bool state_single_spaced(LineParser& line, const StringFields& texts);

/// "3", "three".
std::optional<Number> read_plain_count(LineParser& line);
/// "at most 3", "between 2 and 9", "in the range [1, 9]", "one or more".
std::optional<Range> read_count_range(LineParser& line);
/// The same with its verb: "is at most 3", "does not exceed 3", "<= 3".
std::optional<Range> read_said_count_range(LineParser& line);

/// Whether the lines read so far make the string a number or a time. In numerals.cpp.
bool is_ordered_string(const Model& model, FieldId text);
/// A constant of any size in decimal, as `10^100 - 1` is. In numerals.cpp.
std::optional<std::string> read_long_constant(LineParser& line);
/// Each string is an integer from `low` to `high`. In numerals.cpp.
bool state_numerals(LineParser& line, const StringFields& texts, const std::string& low,
                    const std::string& high);

}  // namespace judge::gen
