#include "generators/formula/implied.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "generators/formula/loops.h"
#include "generators/model/cells.h"

namespace judge::gen::logic {
namespace {

/// A field with no more values than this is tried value by value.
constexpr Number most_cases = 16;
/// Only so many references of a formula are bounded, or tried value by value.
constexpr std::size_t most_bounded_references = 8;

/// The least and the greatest value of a term, in terms of variables.
struct Span {
  Expr low = constant(-infinity);
  Expr high = constant(infinity);
};

/// Works out spans, from the ranges that a plan has so far.
class SpanFinder {
 public:
  explicit SpanFinder(const Plan& plan) : plan_(plan) {
    for (const PlannedField& field : plan.fields) {
      box_.add(field.is_global ? plan[field.variable].range : field.range);
    }
  }

  Range range(const Expr& expr) const { return bounds(expr, box_); }
  Range range(const Span& span) const { return {range(span.low).low, range(span.high).high}; }

  /// `min` or `max`, left out where one operand always decides.
  Expr extreme(Op op, Expr a, Expr b) const {
    const bool a_is_least = range(a).high <= range(b).low || a == b;
    if (a_is_least || range(b).high <= range(a).low) {
      return a_is_least == (op == Op::Min) ? std::move(a) : std::move(b);
    }
    return combine(op, std::move(a), std::move(b));
  }
  Span common(const Span& a, const Span& b) const {
    return {extreme(Op::Max, a.low, b.low), extreme(Op::Min, a.high, b.high)};
  }
  std::optional<Span> either(const std::optional<Span>& a, const std::optional<Span>& b) const {
    if (!a || !b) return a ? a : b;
    return Span{extreme(Op::Min, a->low, b->low), extreme(Op::Max, a->high, b->high)};
  }

  Span span(const Formula& term) {
    if (term.is(Node::Constant)) return {constant(term.number), constant(term.number)};
    if (assumed != nullptr && term == *assumed) return span(number_term(assumed_value));
    if (term.is(Node::Quantity)) return field_span(term.field());
    if (term.is(Node::Index)) return positions_[term.index()];
    if (term.is(Node::Depth)) return {constant(0), field_span(term.operands[0].field()).high};
    if (term.is(Node::Arithmetic)) return arithmetic_span(term);
    if (term.is_loop()) return loop_span(term);
    return term.is(Node::Magnitude) ? Span{constant(0)} : Span{};
  }

  /// The most positions that a loop has.
  Expr length(const Formula& loop) {
    const Span ends = positions(loop);
    return extreme(Op::Max, ends.high - ends.low + constant(1), constant(0));
  }

  /// The values that the condition leaves a reference. Nothing if it cannot hold.
  std::optional<Span> allowed(const Formula& condition, const Formula& target) {
    if (condition.is(Node::Compare)) return allowed_by_comparison(condition, target);
    if (condition.is_quantifier()) {
      if (condition.is(Node::Exists) && (target.free & set_of(condition.index())) != 0) {
        return Span{};
      }
      const Temporary within(positions_[condition.index()], positions(condition));
      if (condition.is(Node::Exists)) return allowed(condition.filter(), target);
      // A loop over a list that may be empty says nothing of anything but its elements.
      const auto& list = condition.scan->list;
      const bool is_met = (target.free & set_of(condition.index())) != 0 ||
                          (list && range(field_span(list->field())).low > 0);
      return is_met ? allowed(negated(condition.filter()), target) : Span{};
    }
    std::optional<Span> result = condition.is(Node::And) ? std::optional(Span{}) : std::nullopt;
    for (const Formula& operand : condition.operands) {
      const auto own = allowed(operand, target);
      if (condition.is(Node::And) && !own) return std::nullopt;
      result = condition.is(Node::And) ? common(*result, *own) : either(result, own);
    }
    return result;
  }

  /// A reference that is taken to have one value.
  const Formula* assumed = nullptr;
  Number assumed_value = 0;

 private:
  Span field_span(FieldId id) const {
    const PlannedField& field = plan_[id];
    if (field.is_global) return {variable(field.variable), variable(field.variable)};
    const Span own{lowest(field), highest(field)};
    const FieldId item = field.is_column() ? plan_[field.parent].item : no_field;
    return item == no_field ? own : common(own, field_span(item));
  }

  Span positions(const Formula& loop) {
    const Scan& scan = *loop.scan;
    Span ends;
    if (scan.list) ends = {constant(0), field_span(scan.list->field()).high - constant(1)};
    for (const Formula& first : scan.firsts) ends = common(ends, {span(first).low});
    for (const Formula& last : scan.lasts) ends = common(ends, {Span{}.low, span(last).high});
    return ends;
  }

  Span arithmetic_span(const Formula& term) {
    const Span a = span(term.operands[0]);
    const Span b = span(term.operands[1]);
    const Op op = term.op;
    if (op == Op::Subtract || (op == Op::Divide && range(a).low >= 0 && range(b).low > 0)) {
      return {combine(op, a.low, b.high), combine(op, a.high, b.low)};
    }
    const bool is_exact = a.low == a.high && b.low == b.high;
    if (is_exact || op == Op::Add || op == Op::Min || op == Op::Max ||
        (op == Op::Multiply && range(a).low >= 0 && range(b).low >= 0)) {
      return {combine(op, a.low, b.low), combine(op, a.high, b.high)};
    }
    Box operands;
    const Expr left = variable(operands.add(range(a)));
    const Range result = bounds({op, 0, {left, variable(operands.add(range(b)))}}, operands);
    return {constant(result.low), constant(result.high)};
  }

  Span loop_span(const Formula& loop) {
    const Expr most = length(loop);
    const Temporary within(positions_[loop.index()], positions(loop));
    Span term = span(loop.term());
    if (loop.is(Node::Min) || loop.is(Node::Max)) return term;
    if (loop.is(Node::Each)) return {constant(0), most};
    if (loop.is(Node::Distinct)) {
      if (loop.term().is(Node::Each)) {
        return loop.term().term().is(Node::Each) ? Span{} : Span{constant(0), most * term.high};
      }
      const Expr variety = term.high - term.low + constant(1);
      return {constant(0), extreme(Op::Min, most, extreme(Op::Max, variety, constant(0)))};
    }
    if (loop.is(Node::Gcd) || loop.is(Node::Product)) return {};
    const Formula& added = loop.term();
    const bool adds_all = loop.filter().operands.empty() && added.is(Node::Quantity) &&
                          added.operands.size() == 1 && added.operands[0].is(Node::Index);
    if (adds_all) return {most * term.low, most * term.high};
    return {most * extreme(Op::Min, term.low, constant(0)),
            most * extreme(Op::Max, term.high, constant(0))};
  }

  std::optional<Span> allowed_by_comparison(const Formula& comparison, const Formula& target) {
    const std::array sides{span(comparison.operands[0]), span(comparison.operands[1])};
    const Range left = range(sides[0]);
    const Range right = range(sides[1]);
    const bool is_possible = comparison.comparison == RelationOp::Unequal
                                 ? !left.is_single() || left != right
                                 : !(left & admitted(comparison.comparison, right)).empty();
    if (!is_possible) return std::nullopt;
    Span result;
    for (const int side : {0, 1}) {
      const RelationOp way = side == 0 ? comparison.comparison : mirrored(comparison.comparison);
      const Expr gap = constant(is_strict(way) ? 1 : 0);
      const Formula& own = comparison.operands[side];
      const Span& other = sides[1 - side];
      if (own == target && is_lower(way)) result.low = other.low + gap;
      if (own == target && is_upper(way)) result.high = other.high - gap;
      if (own.is(Node::Magnitude) && own.operands[0] == target && is_upper(way)) {
        result = {gap - other.high, other.high - gap};
      }
    }
    return result;
  }

  const Plan& plan_;
  Box box_;
  std::array<Span, most_indexes> positions_;
};

/// The references that stand for a whole field: a scalar, or an element at every position.
std::vector<const Formula*> whole_field_references(const Model& model, const Formula& formula) {
  std::vector<const Formula*> found;
  for_each_reference(formula, [&](const Formula& reference, IndexSet /*bound*/) {
    const auto expr = expr_of(reference);
    const auto is_same = [&](const Formula* known) { return *known == reference; };
    if (expr && is_throughout(model, *expr) && found.size() < most_bounded_references &&
        std::ranges::none_of(found, is_same)) {
      found.push_back(&reference);
    }
  });
  return found;
}

/// What all the formulas leave the target, for some value of the selector.
std::optional<Span> allowed_by_cases(SpanFinder& finder, std::span<const Formula* const> all,
                                     const Formula& target, const Formula& selector) {
  const Range cases = finder.range(finder.span(selector));
  if (cases.high - cases.low >= most_cases || (selector.free & ~target.free) != 0) return Span{};
  const Temporary assuming(finder.assumed, &selector);
  std::optional<Span> result;
  for (finder.assumed_value = cases.low; finder.assumed_value <= cases.high;
       ++finder.assumed_value) {
    std::optional<Span> here = Span{};
    for (const Formula* formula : all) {
      const auto own = here ? finder.allowed(*formula, target) : std::nullopt;
      here = own ? std::optional(finder.common(*here, *own)) : std::nullopt;
    }
    result = finder.either(result, here);
  }
  return result;
}

/// Requires `small <= large`, unless that always holds or one side is unbounded.
void link(Plan& plan, const SpanFinder& finder, Expr small, Expr large) {
  const Range below = finder.range(small);
  const Range above = finder.range(large);
  if (below.high <= above.low || below.high < -unbounded || above.low > unbounded) return;
  plan.links.push_back({std::move(small), RelationOp::AtMost, std::move(large)});
}

void apply_span(Plan& plan, const SpanFinder& finder, FieldId id, const Span& span) {
  PlannedField& field = plan.fields[id];
  if (field.is_global) {
    link(plan, finder, span.low, variable(field.variable));
    link(plan, finder, variable(field.variable), span.high);
    return;
  }
  const auto add = [&](const Limit& limit, bool is_tighter) {
    if (is_tighter && !limit.bound.is(Op::Constant) && std::ranges::count(field.limits, limit) == 0) {
      field.limits.push_back(limit);
    }
  };
  const Range lows = finder.range(span.low);
  const Range highs = finder.range(span.high);
  add({RelationOp::AtLeast, span.low}, lows.high > std::max(field.range.low, -unbounded));
  add({RelationOp::AtMost, span.high}, highs.low < std::min(field.range.high, unbounded));
  field.range &= {lows.low, highs.high};
}

/// For a condition on variables alone: a number that is negative just where it is false.
std::optional<Expr> margin(const Model& model, SpanFinder& finder, const Formula& condition) {
  if (condition.is(Node::Compare)) {
    const auto is_variable = [&](const Formula& side) {
      const auto expr = expr_of(side);
      return expr && is_global(model, *expr);
    };
    if (!std::ranges::all_of(condition.operands, is_variable)) return std::nullopt;
    const Expr left = finder.span(condition.operands[0]).low;
    const Expr right = finder.span(condition.operands[1]).low;
    const RelationOp way = condition.comparison;
    if (way == RelationOp::Equal) return combine(Op::Min, left - right, right - left);
    if (way == RelationOp::Unequal) return combine(Op::Max, left - right, right - left) - constant(1);
    return (is_upper(way) ? right - left : left - right) - constant(is_strict(way) ? 1 : 0);
  }
  if (condition.is_loop()) return std::nullopt;
  std::optional<Expr> result;
  for (const Formula& operand : condition.operands) {
    const auto own = margin(model, finder, operand);
    if (!own) return std::nullopt;
    result = result ? combine(condition.is(Node::And) ? Op::Min : Op::Max, *result, *own) : own;
  }
  return result;
}

/// From `count(a[i] == 1) >= k` follows `a.length >= k`.
void link_sides(Plan& plan, SpanFinder& finder, const Formula& comparison) {
  for (const int side : {0, 1}) {
    const RelationOp way = side == 0 ? comparison.comparison : mirrored(comparison.comparison);
    if (!is_upper(way)) continue;
    const Formula& small = comparison.operands[side];
    const Expr most = finder.span(comparison.operands[1 - side]).high - constant(is_strict(way));
    link(plan, finder, finder.span(small).low, most);
    if (!small.is(Node::Depth)) continue;
    const FieldId nodes = plan[small.operands[0].field()].variable;
    if (nodes != no_field) {
      link(plan, finder, variable(nodes), combine(Op::Power, constant(2), most) - constant(1));
    }
  }
}

}  // namespace

void add_implied_bounds(Plan& plan, const Formula& constraint,
                        std::span<const Formula* const> all) {
  SpanFinder finder(plan);
  const auto references = whole_field_references(plan.model, constraint);
  for (const Formula* target : references) {
    Span span = finder.allowed(constraint, *target).value_or(Span{});
    for (const Formula* selector : references) {
      if (selector == target || all.size() == 1) continue;
      span = finder.common(span, allowed_by_cases(finder, all, *target, *selector).value_or(Span{}));
    }
    apply_span(plan, finder, target->field(), span);
  }
  if (const auto distance = margin(plan.model, finder, constraint)) {
    link(plan, finder, constant(0), *distance);
  } else if (constraint.is(Node::Compare)) {
    link_sides(plan, finder, constraint);
  } else if (constraint.is(Node::Exists)) {
    link(plan, finder, constant(1), finder.length(constraint));
  }
}

std::vector<Relation> size_limits(const Plan& plan, const Formula& constraint) {
  SpanFinder finder(plan);
  std::vector<Relation> limits;
  for (const auto& nest : slow_loops(plan.model, constraint)) {
    Expr steps = constant(1);
    for (const Formula* loop : nest) steps = steps * finder.length(*loop);
    limits.push_back({std::move(steps), RelationOp::AtMost, constant(most_slow_steps)});
  }
  return limits;
}

}  // namespace judge::gen::logic
