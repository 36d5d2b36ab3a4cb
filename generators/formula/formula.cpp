#include "generators/formula/formula.h"

#include <algorithm>
#include <utility>

namespace judge::gen::logic {
namespace {

Formula joined(Node node, std::vector<Formula> conditions) {
  std::vector<Formula> operands;
  for (Formula& condition : conditions) {
    if (!condition.is(node)) {
      operands.push_back(std::move(condition));
      continue;
    }
    for (Formula& part : condition.operands) {
      part.is_premise = part.is_premise || condition.is_premise;
      operands.push_back(std::move(part));
    }
  }
  if (operands.size() == 1) return std::move(operands.front());
  return node_of(node, 0, std::move(operands));
}

}  // namespace

Formula node_of(Node node, Number number, std::vector<Formula> operands) {
  Formula formula{node, number, std::move(operands)};
  for (const Formula& operand : formula.operands) {
    formula.free |= operand.free;
    formula.size += operand.size;
  }
  if (formula.is(Node::Index)) formula.free = set_of(formula.index());
  if (formula.is_loop()) formula.free &= ~set_of(formula.index());
  return formula;
}

Formula arithmetic(Op op, Formula left, Formula right) {
  if (left.is(Node::Constant) && right.is(Node::Constant)) {
    return number_term(calculate(op, left.number, right.number));
  }
  if (op == Op::Add && left == number_term(0)) return right;
  if ((op == Op::Add || op == Op::Subtract) && right == number_term(0)) return left;
  std::vector<Formula> operands;
  operands.push_back(std::move(left));
  operands.push_back(std::move(right));
  Formula formula = node_of(Node::Arithmetic, 0, std::move(operands));
  formula.op = op;
  return formula;
}

Formula compared(Formula left, RelationOp comparison, Formula right) {
  Formula formula = node_of(Node::Compare, 0, {std::move(left), std::move(right)});
  formula.comparison = comparison;
  return formula;
}

Formula all_of(std::vector<Formula> conditions) { return joined(Node::And, std::move(conditions)); }
Formula any_of(std::vector<Formula> conditions) { return joined(Node::Or, std::move(conditions)); }

Formula negated(Formula condition) {
  if (condition.is(Node::Compare)) {
    condition.comparison = opposite(condition.comparison);
  } else if (condition.is_quantifier()) {
    condition.node = condition.is(Node::Exists) ? Node::None : Node::Exists;
  } else {
    condition.node = condition.is(Node::And) ? Node::Or : Node::And;
    for (Formula& operand : condition.operands) operand = negated(std::move(operand));
  }
  return condition;
}

Formula as_premise(Formula condition) {
  condition.is_premise = true;
  return condition;
}

Formula implication(Formula premise, Formula conclusion) {
  return any_of({as_premise(negated(std::move(premise))), std::move(conclusion)});
}

std::vector<Formula> conjuncts(Formula condition) {
  if (condition.is(Node::And)) return std::move(condition.operands);
  return {std::move(condition)};
}

RelationOp opposite(RelationOp comparison) {
  using enum RelationOp;
  if (comparison == Equal) return Unequal;
  if (comparison == Unequal) return Equal;
  if (is_strict(comparison)) return comparison == Less ? AtLeast : AtMost;
  return comparison == AtMost ? Greater : Less;
}

bool compares(Number left, RelationOp comparison, Number right) {
  if (comparison == RelationOp::Unequal) return left != right;
  if (left == right) return !is_strict(comparison);
  return comparison != RelationOp::Equal && (left < right) == is_upper(comparison);
}

Kind kind_of_term(const Model& model, const Formula& term) {
  const bool is_leaf = term.is(Node::Quantity) && model[term.field()].is_leaf();
  return is_leaf ? model[term.field()].kind : Kind::Integer;
}

std::optional<Number> offset_from(const Formula& term, int index) {
  if (term.is(Node::Index) && term.index() == index) return 0;
  const bool is_shift = term.is(Node::Arithmetic) &&
                        (term.op == Op::Add || term.op == Op::Subtract) &&
                        term.operands[1].is(Node::Constant);
  const auto inner = is_shift ? offset_from(term.operands[0], index) : std::nullopt;
  if (!inner) return std::nullopt;
  return calculate(term.op, *inner, term.operands[1].number);
}

std::vector<int> indexes_in(IndexSet set) {
  std::vector<int> indexes;
  for (int index = 0; index < most_indexes; ++index) {
    if ((set & set_of(index)) != 0) indexes.push_back(index);
  }
  return indexes;
}

std::optional<int> unused_index(IndexSet used) {
  for (int index = 0; index < most_indexes; ++index) {
    // The names after i and j are often those of arguments.
    const bool is_reserved = index > 1 && index < std::ssize(index_names);
    if (!is_reserved && (used & set_of(index)) == 0) return index;
  }
  return std::nullopt;
}

void for_each_reference(const Formula& formula,
                        const std::function<void(const Formula&, IndexSet)>& visit,
                        IndexSet bound) {
  if (formula.is_reference()) visit(formula, bound);
  if (formula.is_loop()) bound |= set_of(formula.index());
  for (const Formula& operand : formula.operands) for_each_reference(operand, visit, bound);
}

std::optional<Formula> formula_of(const Model& model, const Expr& expr, bool is_whole) {
  if (expr.is(Op::Constant)) return number_term(expr.number);
  if (expr.is(Op::Decimal)) return node_of(Node::Decimal, expr.number);
  if (expr.is(Op::Index)) return index_term(expr.index());
  if (expr.is(Op::Unknown)) return std::nullopt;
  std::vector<Formula> operands;
  for (const Expr& operand : expr.operands) {
    auto converted = formula_of(model, operand);
    if (!converted) return std::nullopt;
    operands.push_back(std::move(*converted));
  }
  if (!expr.is(Op::Field)) {
    return arithmetic(expr.op, std::move(operands[0]), std::move(operands[1]));
  }
  const Field& field = model[expr.field()];
  if (field.kind == Kind::Total) return std::nullopt;
  // The width of a grid is the same in every row.
  if (field.is_global && !is_whole) operands.clear();
  return node_of(is_whole ? Node::Whole : Node::Quantity, expr.number, std::move(operands));
}

std::optional<Expr> expr_of(const Formula& term) {
  if (term.is(Node::Constant)) return constant(term.number);
  if (term.is(Node::Index) && term.index() < std::ssize(index_names)) {
    return Expr{Op::Index, term.number};
  }
  if (!term.is(Node::Quantity) && !term.is(Node::Arithmetic)) return std::nullopt;
  Expr expr{term.is(Node::Quantity) ? Op::Field : term.op, term.number};
  for (const Formula& operand : term.operands) {
    auto converted = expr_of(operand);
    if (!converted) return std::nullopt;
    expr.operands.push_back(std::move(*converted));
  }
  return expr;
}

}  // namespace judge::gen::logic
