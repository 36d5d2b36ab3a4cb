#include "generators/formula/evaluator.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "generators/model/cells.h"

namespace judge::gen::logic {
namespace {

Number magnitude(Number number) { return number < 0 ? -number : number; }

Number common_divisor(Number a, Number b) {
  while (b != 0) a = std::exchange(b, a % b);
  return magnitude(a);
}

Number tree_depth(const Value::List& level_order) {
  Number depth = 0;
  for (std::size_t next = 0, places = 1; next < level_order.size() && places > 0;) {
    const auto level = std::span(level_order).subspan(next);
    const auto nodes = std::ranges::count_if(level.first(std::min(places, level.size())),
                                             [](const Value& node) { return !node.is_null(); });
    next += std::exchange(places, 2 * nodes);
    depth += nodes > 0 ? 1 : 0;
  }
  return depth;
}

Number folded(Node node, Number so_far, Number next) {
  switch (node) {
    case Node::Min:
      return std::min(so_far, next);
    case Node::Max:
      return std::max(so_far, next);
    case Node::Gcd:
      return common_divisor(so_far, next);
    case Node::Product:
      return calculate(Op::Multiply, so_far, next);
    default:
      return calculate(Op::Add, so_far, next);
  }
}

std::optional<Number> value_when_empty(Node node) {
  if (node == Node::Min || node == Node::Max) return std::nullopt;
  return node == Node::Product ? 1 : 0;
}

}  // namespace

std::optional<Number> FormulaEvaluator::value(const Formula& formula) {
  if (formula.is(Node::Constant) || formula.is(Node::Text)) return formula.number;
  if (formula.is(Node::Index)) return indexes_[formula.index()];
  if (formula.is_reference()) return reference_value(formula);
  if (formula.is(Node::And) || formula.is(Node::Or)) return list_value(formula);
  if (formula.is_loop()) {
    const auto found = loop_value(formula);
    return found && formula.is(Node::None) ? 1 - *found : found;
  }
  if (formula.is(Node::Depth)) {
    const Value* tree = find(formula.operands[0]);
    return tree == nullptr ? std::nullopt : std::optional(tree_depth(tree->list()));
  }
  const auto left = value(formula.operands[0]);
  if (!left) return std::nullopt;
  if (formula.is(Node::Magnitude)) return magnitude(*left);
  const auto right = value(formula.operands[1]);
  if (!right) return std::nullopt;
  if (formula.is(Node::Compare)) return compares(*left, formula.comparison, *right) ? 1 : 0;
  if (formula.is(Node::CommonDivisor)) return common_divisor(*left, *right);
  return calculate(formula.op, *left, *right);
}

const Value* FormulaEvaluator::find(const Formula& reference) {
  const Field& field = model_[reference.field()];
  const Value* found = &input_[field.argument];
  for (std::size_t level = 0; level < reference.operands.size(); ++level) {
    const auto position = value(reference.operands[level]);
    if (!position || *position < 0 || *position >= found->length()) return nullptr;
    if (found->is_string()) break;
    const int tag = field.path[level].method;
    if (tag != none && found->list().front().integer() != tag) return nullptr;
    found = &found->list()[static_cast<std::size_t>(*position)];
    if (found->is_null()) return nullptr;
  }
  return found;
}

std::optional<Number> FormulaEvaluator::reference_value(const Formula& reference) {
  const Field& field = model_[reference.field()];
  if (reference.is(Node::Quantity) && field.is_global && !field.is_leaf()) {
    const auto [known, is_new] = lengths_.try_emplace(reference.field());
    if (is_new) known->second = measure(model_, reference.field(), input_);
    return known->second;
  }
  const Value* found = find(reference);
  if (found == nullptr) return std::nullopt;
  if (reference.is(Node::Whole)) return fingerprint(*found);
  if (field.parent != no_field && model_[field.parent].kind == Kind::Text) {
    const auto position = static_cast<std::size_t>(value(reference.operands.back()).value_or(0));
    return static_cast<unsigned char>(found->string()[position]);
  }
  return quantity(field.kind, *found);
}

std::optional<Number> FormulaEvaluator::list_value(const Formula& list) {
  const Number decisive = list.is(Node::Or) ? 1 : 0;
  std::optional<Number> result = 1 - decisive;
  for (const Formula& operand : list.operands) {
    const auto truth = value(operand);
    if (truth == decisive) return truth;
    if (!truth) result.reset();
  }
  return result;
}

Range FormulaEvaluator::positions(const Formula& loop) {
  const Scan& scan = *loop.scan;
  Range range{INT64_MIN / 2, INT64_MAX / 2};
  if (scan.list) {
    const Value* list = find(*scan.list);
    range = {0, list == nullptr ? -1 : static_cast<Number>(list->length()) - 1};
  }
  for (const Formula& first : scan.firsts) range &= {value(first).value_or(infinity), infinity};
  for (const Formula& last : scan.lasts) range &= {-infinity, value(last).value_or(-infinity)};
  return range.empty() ? Range{0, -1} : range;
}

void FormulaEvaluator::for_each_position(const Formula& loop, const std::function<bool()>& visit) {
  const Range range = positions(loop);
  std::int64_t& position = indexes_[loop.index()];
  const Temporary restore(position, static_cast<std::int64_t>(range.low));
  for (; position <= range.high && step(); ++position) {
    if (is_true(loop.filter()) && !visit()) return;
  }
}

void FormulaEvaluator::for_each_term(const Formula& loop,
                                     const std::function<bool(const Formula&, Number)>& visit) {
  bool goes_on = true;
  const auto visit_inner = [&](const Formula& term, Number amount) {
    return goes_on = visit(term, amount);
  };
  for_each_position(loop, [&] {
    if (loop.term().is(Node::Each)) {
      for_each_term(loop.term(), visit_inner);
    } else if (const auto amount = value(loop.term())) {
      visit_inner(loop.term(), *amount);
    }
    return goes_on;
  });
}

/// A quantifier gives whether some position passes its filter.
std::optional<Number> FormulaEvaluator::loop_value(const Formula& loop) {
  Memory& memory = memories_[loop.scan.get()];
  for (int index = 0; (loop.scan->context >> index) != 0; ++index) {
    if ((loop.scan->context & set_of(index)) == 0) continue;
    if (std::exchange(memory.context[index], indexes_[index]) != indexes_[index]) {
      memory.is_valid = false;
    }
  }
  if (loop.scan->has_table) {
    memory.value = look_up(loop, memory);
  } else if (!memory.is_valid) {
    memory.value = fold(loop);
  }
  memory.is_valid = true;
  return is_exhausted() ? std::nullopt : memory.value;
}

std::optional<Number> FormulaEvaluator::fold(const Formula& loop) {
  std::optional<Number> result = value_when_empty(loop.node);
  std::vector<Number> seen;
  for_each_term(loop, [&](const Formula& /*term*/, Number amount) {
    if (loop.is(Node::Distinct)) seen.push_back(amount);
    result = result ? folded(loop.node, *result, amount) : amount;
    return !loop.is_quantifier();
  });
  if (!loop.is(Node::Distinct)) return result;
  sort_unique(seen);
  return seen.size();
}

void FormulaEvaluator::forget(IndexSet indexes) {
  for (auto& [scan, memory] : memories_) {
    if (!scan->has_table && (indexes == 0 || (scan->context & indexes) != 0)) {
      memory.is_valid = false;
    }
  }
}

}  // namespace judge::gen::logic
