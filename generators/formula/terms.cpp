/// The terms of formulas: arithmetic on references and aggregates.

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "generators/formula/grammar.h"
#include "generators/model/cells.h"
#include "judge/base/text.h"

namespace judge::gen::logic {
namespace {

/// Each level of a formula takes several calls, so it counts as so many of a line's nesting.
constexpr int nesting_per_level = 2;

constexpr auto aggregate_names =
    std::to_array<std::pair<std::string_view, Node>>({{"count (", Node::Count},
                                                      {"sum (", Node::Sum},
                                                      {"min (", Node::Min},
                                                      {"max (", Node::Max},
                                                      {"distinct (", Node::Distinct},
                                                      {"gcd (", Node::Gcd},
                                                      {"product (", Node::Product}});

/// A term that arithmetic can work on. A quoted character is its code.
Parsed as_integer(const Model& model, Parsed term) {
  if (!term || term->is(Node::Whole) || term->is(Node::Decimal)) return std::nullopt;
  if (term->is(Node::Text)) {
    if (term->text.size() != 1) return std::nullopt;
    return number_term(static_cast<unsigned char>(term->text[0]));
  }
  return kind_of_term(model, *term) == Kind::Real ? std::nullopt : term;
}

Parsed operated(const Model& model, Op op, Parsed left, Parsed right) {
  left = as_integer(model, std::move(left));
  right = as_integer(model, std::move(right));
  if (!left || !right) return std::nullopt;
  if (right->is(Node::Constant)) {
    if (op == Op::Power && right->number < 0) return std::nullopt;
    if ((op == Op::Divide || op == Op::Remainder) && right->number == 0) return std::nullopt;
  }
  return arithmetic(op, std::move(*left), std::move(*right));
}

/// Brings a constant to the units of what it is compared with.
Parsed in_units_of(const Model& model, const Formula& other, Formula term) {
  const Kind kind = kind_of_term(model, other);
  if (kind == Kind::Real) {
    if (term.is(Node::Decimal)) return number_term(term.number);
    if (term.is(Node::Constant)) return arithmetic(Op::Multiply, term, number_term(real_scale));
    return kind_of_term(model, term) == Kind::Real ? Parsed(term) : std::nullopt;
  }
  if (kind_of_term(model, term) == Kind::Real) return term;
  if (kind == Kind::Letter && term.is(Node::Constant) && Range{0, 9}.contains(term.number)) {
    return number_term(term.number + '0');
  }
  return as_integer(model, std::move(term));
}

bool have_one_type(const Model& model, FieldId a, FieldId b) {
  if (model[a].kind != model[b].kind) return false;
  return model[a].item == no_field || have_one_type(model, model[a].item, model[b].item);
}

/// A named column in the row `j`: `x[j]`, `xj` or `x_j`, whether its name is `x` or `xi`.
Parsed read_column_of_row(FormulaReader& reader) {
  std::string name = replace_all(reader.cursor.next().text, "_", "");
  const auto& names = reader.line.names;
  Parsed row;
  if (reader.take("[")) {
    const Temporary any_index(reader.is_in_binder, true);
    row = as_integer(reader.model, read_term(reader));
    if (!row || !reader.take("]")) return std::nullopt;
  } else if (name.ends_with('j') && !names.contains(name)) {
    name.pop_back();
    row = index_term(1);
  }
  if (!names.contains(name)) name += 'i';
  if (names.count(name) != 1) return std::nullopt;
  Parsed column = formula_of_term(reader.model, names.find(name)->second);
  if (!column || !column->is_reference() || column->free != set_of(0)) return std::nullopt;
  return row ? substituted(reader.model, *column, 0, *row) : column;
}

Parsed read_named(FormulaReader& reader) {
  const auto index = peek_index(reader);
  const bool is_bound = index && (reader.is_in_binder || (reader.bound & set_of(*index)) != 0);
  const bool is_free = index && *index <= 1 && !reader.line.names.contains(reader.cursor.peek().text);
  if (is_bound || is_free) {
    reader.cursor.next();
    return index_term(*index);
  }
  if (reader.cursor.sees("true/false")) return number_term(reader.cursor.next().folded == "true");
  const bool is_first_node = !reader.cursor.peek().folded.ends_with("node") &&
                             reader.cursor.peek(1).folded == "." &&
                             reader.cursor.peek(2).folded == "val";
  Parsed named = reader.attempt([&]() -> Parsed {
    auto term = read_reference(reader.line);
    if (!term || (reader.cursor.sees("[") && reader.cursor.peek().is_attached)) return std::nullopt;
    if (is_first_node && !term->expr.operands.empty()) term->expr.operands.back() = constant(0);
    return formula_of_term(reader.model, *term);
  });
  return named ? named : read_column_of_row(reader);
}

/// `max(a, b, c)` and `gcd(a, b)`, after the first operand.
Parsed read_further_operands(FormulaReader& reader, Node node, Parsed result) {
  while (result && reader.take(",")) {
    const Parsed left = as_integer(reader.model, std::move(result));
    const Parsed right = as_integer(reader.model, read_term(reader));
    if (!left || !right) return std::nullopt;
    if (node != Node::Gcd && node != Node::Min && node != Node::Max) return std::nullopt;
    result = node == Node::Gcd ? node_of(Node::CommonDivisor, 0, {*left, *right})
                               : arithmetic(node == Node::Min ? Op::Min : Op::Max, *left, *right);
  }
  return result;
}

Parsed aggregate_over(const Model& model, Node node, const Binder& binder, Formula operand) {
  if (node == Node::Count) {
    return loop_over(model, node, binder.indexes, all_of({as_premise(binder.guard), operand}));
  }
  const bool is_any_value = node == Node::Distinct && operand.is_reference();
  const Parsed term = is_any_value ? operand : as_integer(model, std::move(operand));
  return term ? loop_over(model, node, binder.indexes, binder.guard, *term) : std::nullopt;
}

/// What stands between the brackets of an aggregate.
Parsed read_aggregate(FormulaReader& reader, Node node) {
  const Temporary in_brackets(reader.ends_at_comma, true);
  const Temporary no_binder(reader.is_in_binder, false);
  const auto read_operand = node == Node::Count ? read_condition : read_term;
  std::optional<Binder> binder;
  if (reader.line.attempt([&] { return (binder = read_binder(reader)) && reader.take(":"); })) {
    const Temporary within(reader.bound, reader.bound | binder->indexes);
    Parsed operand = read_operand(reader);
    return operand ? aggregate_over(reader.model, node, *binder, std::move(*operand)) : operand;
  }
  Parsed operand = read_operand(reader);
  if (reader.cursor.sees(",")) return read_further_operands(reader, node, std::move(operand));
  return operand ? aggregate_of(reader, node, *operand) : std::nullopt;
}

/// The length of a list or string, or else the magnitude of a number.
Parsed size_of(const Model& model, Parsed term) {
  if (term && term->is(Node::Whole)) {
    if (model[term->field()].is_global) term->operands.clear();
    return node_of(Node::Quantity, term->number, std::move(term->operands));
  }
  term = as_integer(model, std::move(term));
  return term ? Parsed(node_of(Node::Magnitude, 0, {std::move(*term)})) : std::nullopt;
}

Parsed read_call(FormulaReader& reader) {
  for (const auto& [name, node] : aggregate_names) {
    if (reader.take(name)) return read_aggregate(reader, node);
  }
  if (reader.take("abs/len/length/size/nodes (")) return size_of(reader.model, read_term(reader));
  if (reader.take("floor (") || reader.take("(")) return read_term(reader);
  const Parsed tree = reader.take("depth (") ? read_container(reader) : std::nullopt;
  if (!tree || reader.model[tree->field()].kind != Kind::Tree) return std::nullopt;
  return node_of(Node::Depth, 0, {*tree});
}

Parsed read_simple_term(FormulaReader& reader) {
  Cursor& cursor = reader.cursor;
  if (cursor.at(TokenKind::Numeral)) return formula_of(reader.model, cursor.next().value);
  if (cursor.at(TokenKind::Literal)) {
    Formula text = node_of(Node::Text, fingerprint(Value(cursor.peek().text)));
    text.text = cursor.next().text;
    return text;
  }
  if (reader.take("|")) {
    Parsed size = size_of(reader.model, read_term(reader));
    return reader.take("|") ? size : std::nullopt;
  }
  if (cursor.sees("(") || (cursor.peek(1).folded == "(" && cursor.peek(1).is_attached)) {
    Parsed call = read_call(reader);
    return reader.take(")") ? call : std::nullopt;
  }
  if (!cursor.at(TokenKind::Word)) return std::nullopt;
  if (Parsed worded = reader.attempt([&] { return read_aggregate_in_words(reader); })) return worded;
  if (reader.take("the? length/size of")) {
    Parsed list = read_container(reader);
    return list ? size_of(reader.model, std::move(list)) : std::nullopt;
  }
  return read_named(reader);
}

Parsed read_power(FormulaReader& reader) {
  return reader.descend([&]() -> Parsed {
    if (reader.take("-")) {
      Parsed inner = read_power(reader);
      if (inner && inner->is(Node::Decimal)) return node_of(Node::Decimal, -inner->number);
      return operated(reader.model, Op::Subtract, number_term(0), std::move(inner));
    }
    Parsed base = read_simple_term(reader);
    if (!base || !reader.take("^/**")) return base;
    return operated(reader.model, Op::Power, std::move(base), read_power(reader));
  });
}

Parsed read_factors(FormulaReader& reader) {
  Parsed product = read_power(reader);
  while (product) {
    const bool is_juxtaposed = product->is(Node::Constant) && reader.cursor.at(TokenKind::Word) &&
                               reader.cursor.peek().is_attached;
    Op op = Op::Multiply;
    if (reader.take("/")) {
      op = Op::Divide;
    } else if (reader.take("%/mod")) {
      op = Op::Remainder;
    } else if (!is_juxtaposed && !reader.take("*")) {
      break;
    }
    product = operated(reader.model, op, std::move(product), read_power(reader));
  }
  return product;
}

}  // namespace

Parsed FormulaReader::attempt(const std::function<Parsed()>& rule) {
  Parsed result;
  line.attempt([&] { return (result = rule()).has_value(); });
  return result;
}

Parsed FormulaReader::descend(const std::function<Parsed()>& rule) {
  if (line.depth >= deepest_nesting || --fuel < 0) return std::nullopt;
  const Temporary deeper(line.depth, line.depth + nesting_per_level);
  Parsed result = rule();
  if (result) fuel -= static_cast<std::ptrdiff_t>(result->size);
  return fuel < 0 ? std::nullopt : result;
}

Parsed read_term(FormulaReader& reader) {
  Parsed sum = read_factors(reader);
  while (sum && reader.cursor.sees("+/-")) {
    const Op op = reader.cursor.next().folded == "+" ? Op::Add : Op::Subtract;
    sum = operated(reader.model, op, std::move(sum), read_factors(reader));
  }
  return sum;
}

Parsed formula_of_term(const Model& model, const Term& term) {
  if (term.is_absent || !term.columns.empty()) return std::nullopt;
  return formula_of(model, term.expr, term.is_whole);
}

Parsed read_container(FormulaReader& reader) {
  const auto things = read_things(reader.line);
  if (things.size() != 1 || !things[0].is_whole) return std::nullopt;
  return formula_of_term(reader.model, things[0]);
}

std::optional<int> peek_index(const FormulaReader& reader) {
  const Token& token = reader.cursor.peek();
  const auto index = static_cast<int>(std::ranges::find(index_names, token.text) - index_names.begin());
  // The last two indexes are not for users to name.
  if (token.type != TokenKind::Word || index >= std::ssize(index_names) - 2) return std::nullopt;
  if (index > 1 && reader.line.names.contains(token.text)) return std::nullopt;
  return index;
}

Parsed aggregate_of(const FormulaReader& reader, Node node, const Formula& operand) {
  const Model& model = reader.model;
  if (!operand.is(Node::Whole)) {
    const IndexSet indexes = operand.free & ~reader.bound;
    // Without a binder, `count(a[i] == a[j])` could be over pairs or for each i.
    if (different_positions(model, indexes, operand) != all_of({})) return std::nullopt;
    return aggregate_over(model, node, {indexes}, operand);
  }
  const FieldId item = model[operand.field()].item;
  const bool is_grid = model[item].kind == Kind::List && model[item].is_global && !model[item].is_tuple;
  const auto elements = elements_of(model, operand, node != Node::Distinct || is_grid, reader.bound);
  if (!elements || node == Node::Count) return std::nullopt;
  return aggregate_over(model, node, {elements->indexes}, elements->element);
}

Parsed checked_comparison(FormulaReader& reader, Formula left, RelationOp comparison,
                          Formula right) {
  const Model& model = reader.model;
  reader.fuel -= static_cast<std::ptrdiff_t>(left.size + right.size);
  if (reader.fuel < 0) return std::nullopt;
  if (left.is(Node::Whole) || right.is(Node::Whole)) {
    const Formula& whole = left.is(Node::Whole) ? left : right;
    const Formula& other = left.is(Node::Whole) ? right : left;
    const bool are_alike = other.is(Node::Whole)
                               ? have_one_type(model, whole.field(), other.field())
                               : other.is(Node::Text) && model[whole.field()].kind == Kind::Text;
    if (!are_alike || (comparison != RelationOp::Equal && comparison != RelationOp::Unequal)) {
      return std::nullopt;
    }
    return compared(std::move(left), comparison, std::move(right));
  }
  const Parsed first = in_units_of(model, right, left);
  const Parsed second = in_units_of(model, left, right);
  return first && second ? Parsed(compared(*first, comparison, *second)) : std::nullopt;
}

}  // namespace judge::gen::logic
