#pragma once

/// The grammar of formulas. As in language/line.h, a rule that fails may leave the cursor anywhere.

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "generators/formula/loops.h"
#include "generators/language/line.h"

namespace judge::gen::logic {

using Parsed = std::optional<Formula>;

struct FormulaReader {
  LineParser& line;
  const Model& model = line.model;
  Cursor& cursor = line.cursor;
  IndexSet bound = 0;  ///< By the quantifiers and aggregates around the cursor.
  /// Within the `i < j` of `for all i < j:`, where any index may be named.
  bool is_in_binder = false;
  /// Within an `if` or a function's brackets, where a comma ends a condition.
  bool ends_at_comma = false;
  /// Each part that is read or copied uses some up, so that no line takes long.
  std::ptrdiff_t fuel = 20'000;

  bool take(std::string_view phrase) const { return line.take(phrase); }
  /// Runs a rule, and undoes it if it fails.
  Parsed attempt(const std::function<Parsed()>& rule);
  /// Runs a rule that may come back to itself, unless the line is too deep or too long.
  Parsed descend(const std::function<Parsed()>& rule);
};

/// The indexes that a quantifier or an aggregate runs over, and which positions it keeps.
struct Binder {
  IndexSet indexes = 0;
  Formula guard = all_of({});
};

// terms.cpp

Parsed read_term(FormulaReader& reader);
/// A name, or a description such as "the grid", of one list, string or tree.
Parsed read_container(FormulaReader& reader);
Parsed formula_of_term(const Model& model, const Term& term);
/// The index that the next word names, if it does.
std::optional<int> peek_index(const FormulaReader& reader);
/// An aggregate of all the values of a Whole, or of a term at all its unbound indexes.
Parsed aggregate_of(const FormulaReader& reader, Node node, const Formula& operand);
/// Nothing if the two cannot be compared, as a string and a number cannot.
Parsed checked_comparison(FormulaReader& reader, Formula left, RelationOp comparison, Formula right);

// conditions.cpp

/// A whole line.
Parsed read_clauses(FormulaReader& reader);
Parsed read_condition(FormulaReader& reader);
/// `i`, `i < j`, `odd i`, `j <= i where a[j] > 0`. A suffix comes after its condition.
std::optional<Binder> read_binder(FormulaReader& reader, bool is_suffix = false);

// statements.cpp

/// "x and y are at most 5", "a[i] is not in b".
Parsed read_statement(FormulaReader& reader);
/// "negative", "a digit", "'#'": the condition that a term is such a value.
Parsed read_value_class(FormulaReader& reader, const Formula& term);
/// The condition that a list has this among its items.
Parsed is_among(FormulaReader& reader, const Formula& member, const Formula& list);

// amounts.cpp

/// "the number of distinct values in a", "the largest element of a".
Parsed read_aggregate_in_words(FormulaReader& reader);
/// "there are at least two digits in s", "no word is in both a and b".
Parsed read_amount_sentence(FormulaReader& reader);
/// "at least two digits", after "s has".
Parsed read_amounts(FormulaReader& reader, const Formula& container);
/// "appears in s at least k times", after its subject.
Parsed read_appearances(FormulaReader& reader, const Formula& subject);

// constraint.cpp

/// Adds a condition to what the line states, for all values of its free indexes.
bool state_formula(LineParser& line, Formula formula);

}  // namespace judge::gen::logic
