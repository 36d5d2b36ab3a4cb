#include "generators/formula/search.h"

#include <algorithm>
#include <utility>

namespace judge::gen::logic {
namespace {

/// Making one operand of an And true can break another, so all are gone through so many times.
constexpr int conjunction_rounds = 4;
/// The chance that a comparison with an aggregate is repaired on its other side first.
constexpr double plain_side_first = 0.75;
constexpr double nearest_value_share = 0.25;

bool has_costly_loop(const Formula& formula) {
  if (formula.is(Node::Depth) || (formula.is_loop() && !formula.scan->has_table)) return true;
  return std::ranges::any_of(formula.operands, has_costly_loop);
}

Range shifted(Range range, Number by) { return {range.low + by, range.high + by}; }
Range reflected(Range range) { return {-range.high, -range.low}; }

/// The numbers whose product with `factor` is in the range.
Range divided(Range range, Number factor) {
  if (factor == 0) return {1, 0};
  if (factor < 0) return divided(reflected(range), -factor);
  return {-calculate(Op::Divide, -range.low, factor), calculate(Op::Divide, range.high, factor)};
}

}  // namespace

RepairSearch::RepairSearch(InputDraft& draft, std::int64_t most_steps)
    : random_(draft.random),
      evaluator_(draft.plan.model, draft.input, most_steps),
      editor_(draft, evaluator_) {
  editor_.on_change = [this] { evaluator_.forget(scope_.required); };
  if (random_.chance(nearest_value_share)) scope_.choice = Choice::Nearest;
}

bool RepairSearch::is_within(const Formula& term, Range wanted) {
  const auto value = evaluator_.value(term);
  return value && wanted.contains(*value);
}

bool RepairSearch::may_change(const Formula& formula) const {
  if (evaluator_.is_exhausted()) return false;
  if (formula.is_reference() && (formula.free & scope_.frozen) != 0) return false;
  return scope_.required == 0 || (formula.free & scope_.required) != 0;
}

bool RepairSearch::make(const Formula& condition, bool truth) {
  if (has(condition, truth)) return true;
  if (!may_change(condition)) return false;
  if (condition.is(Node::Compare)) return make_comparison(condition, truth);
  const Temporary outside(neighbours_, {});
  if (condition.is_quantifier()) {
    const bool wants_some = condition.is(Node::Exists) == truth;
    return steer_loop(condition, wants_some ? Range{1, infinity} : Range::only(0));
  }
  return condition.is(Node::And) == truth ? make_all(condition, truth) : make_one(condition, truth);
}

bool RepairSearch::make_all(const Formula& list, bool truth) {
  for (int round = 0; round < conjunction_rounds; ++round) {
    const Temporary among(neighbours_, {&list, truth, round % 2 == 1});
    for (const Formula& operand : list.operands) {
      // Where a premise such as `i < j` cannot hold, the cells are left alone.
      if (!make(operand, truth) && operand.is_premise) return false;
    }
    if (has(list, truth)) return true;
  }
  return false;
}

bool RepairSearch::make_one(const Formula& list, bool truth) {
  const std::size_t count = list.operands.size();
  const std::size_t start = random_.below(count);
  for (const bool is_premise : {false, true}) {
    for (std::size_t turn = 0; turn < count; ++turn) {
      const Formula& operand = list.operands[(start + turn) % count];
      if (operand.is_premise == is_premise && make(operand, truth)) return true;
    }
  }
  return false;
}

/// Narrows the range for a term to what the other comparisons of its And ask of it.
Range RepairSearch::kept_by_neighbours(const Formula& term, Range wanted) {
  if (neighbours_.list == nullptr || !term.is(Node::Quantity)) return wanted;
  for (const Formula& other : neighbours_.list->operands) {
    if (!other.is(Node::Compare)) continue;
    const RelationOp comparison = neighbours_.truth ? other.comparison : opposite(other.comparison);
    for (const int side : {0, 1}) {
      if (other.operands[side] != term) continue;
      const auto bound = evaluator_.value(other.operands[1 - side]);
      if (!bound) continue;
      const Range both =
          wanted & admitted(side == 0 ? comparison : mirrored(comparison), Range::only(*bound));
      if (!both.empty() || (neighbours_.are_binding && has(other, neighbours_.truth))) wanted = both;
    }
  }
  return wanted;
}

bool RepairSearch::make_equal_wholes(const Formula& comparison) {
  const auto start = static_cast<int>(random_.below(2));
  for (const int side : {start, 1 - start}) {
    const Formula& target = comparison.operands[side];
    const Formula& source = comparison.operands[1 - side];
    if (!target.is(Node::Whole) || !may_change(target) || !evaluator_.value(source)) continue;
    if (editor_.replace(target, source.is(Node::Text) ? source.text : *evaluator_.find(source))) {
      return true;
    }
  }
  return false;
}

bool RepairSearch::make_comparison(const Formula& comparison, bool truth) {
  const RelationOp wanted = truth ? comparison.comparison : opposite(comparison.comparison);
  const auto& sides = comparison.operands;
  const auto is_done = [&] { return has(comparison, truth); };
  if (sides[0].is(Node::Whole) || sides[1].is(Node::Whole)) {
    return wanted == RelationOp::Equal ? make_equal_wholes(comparison)
                                       : guess(comparison, quick_guesses, is_done);
  }
  auto start = static_cast<int>(random_.below(2));
  if (sides[start].is_loop() && !sides[1 - start].is_loop() && random_.chance(plain_side_first)) {
    start = 1 - start;
  }
  std::vector<RelationOp> ways{wanted};
  if (wanted == RelationOp::Unequal) ways = {RelationOp::Less, RelationOp::Greater};
  shuffle(ways, random_);
  for (const int side : {start, 1 - start}) {
    for (const RelationOp way : ways) {
      const auto other = evaluator_.value(sides[1 - side]);
      if (!other) return false;
      const Range range = admitted(side == 0 ? way : mirrored(way), Range::only(*other));
      if (steer(sides[side], kept_by_neighbours(sides[side], range)) && is_done()) return true;
    }
  }
  return guess(comparison, has_costly_loop(comparison) ? costly_guesses : quick_guesses, is_done);
}

bool RepairSearch::steer(const Formula& term, Range wanted) {
  if (is_within(term, wanted)) return true;
  if (wanted.empty() || !may_change(term)) return false;
  if (term.is(Node::Quantity)) return editor_.set_within(term, wanted, scope_.choice);
  if (term.is(Node::Depth)) return editor_.set_depth(term.operands[0], wanted);
  if (term.is_loop()) return steer_loop(term, wanted);
  if (term.is(Node::Magnitude)) {
    wanted &= {0, infinity};
    const Range same_sign = is_within(term.operands[0], {0, infinity}) ? wanted : reflected(wanted);
    return steer(term.operands[0], same_sign) || steer(term.operands[0], reflected(same_sign));
  }
  if (!term.is(Node::Arithmetic)) return false;
  if (term.op == Op::Min || term.op == Op::Max) return steer_extreme_of_two(term, wanted);
  const auto start = static_cast<int>(random_.below(2));
  if (steer_operand(term, start, wanted) || steer_operand(term, 1 - start, wanted)) return true;
  // Neither operand can do it alone, so one goes as far as it can.
  const Temporary farthest(scope_.choice, Choice::NearestPossible);
  return (term.op == Op::Add || term.op == Op::Subtract) &&
         (steer_operand(term, start, wanted) || steer_operand(term, 1 - start, wanted));
}

/// Undoes the arithmetic around one operand.
bool RepairSearch::steer_operand(const Formula& term, int which, Range wanted) {
  const Formula& operand = term.operands[which];
  const auto own = evaluator_.value(operand);
  const auto other = evaluator_.value(term.operands[1 - which]);
  if (!own || !other) return false;
  if (term.op == Op::Add) return steer(operand, shifted(wanted, -*other));
  if (term.op == Op::Subtract) {
    return steer(operand, shifted(which == 0 ? wanted : reflected(wanted), *other));
  }
  if (term.op == Op::Multiply) return steer(operand, divided(wanted, *other));
  if (which != 0 || *other <= 0) return false;
  if (term.op == Op::Divide) {
    return steer(operand, {calculate(Op::Multiply, wanted.low, *other),
                           calculate(Op::Multiply, wanted.high + 1, *other) - 1});
  }
  if (term.op != Op::Remainder) return false;
  const Range rests = shifted(wanted & Range{0, *other - 1}, *own - calculate(term.op, *own, *other));
  return steer(operand, rests) || steer(operand, shifted(rests, *other)) ||
         steer(operand, shifted(rests, -*other));
}

bool RepairSearch::steer_extreme_of_two(const Formula& term, Range wanted) {
  const Range allowed = term.op == Op::Max ? Range{-infinity, wanted.high} : Range{wanted.low};
  if (!steer(term.operands[0], allowed) || !steer(term.operands[1], allowed)) return false;
  const auto start = static_cast<int>(random_.below(2));
  return is_within(term, wanted) || steer(term.operands[start], wanted) ||
         steer(term.operands[1 - start], wanted);
}

std::vector<const Formula*> RepairSearch::changeable_references(const Formula& formula) const {
  std::vector<const Formula*> found;
  for_each_reference(formula, [&](const Formula& reference, IndexSet bound) {
    const auto is_same = [&](const Formula* known) { return *known == reference; };
    if ((reference.free & bound) == 0 && may_change(reference) &&
        std::ranges::none_of(found, is_same)) {
      found.push_back(&reference);
    }
  });
  return found;
}

bool RepairSearch::guess(const Formula& formula, int tries, const std::function<bool()>& is_done) {
  std::vector<const Formula*> references = changeable_references(formula);
  shuffle(references, random_);
  return std::ranges::any_of(
      references, [&](const Formula* reference) { return editor_.guess(*reference, tries, is_done); });
}

}  // namespace judge::gen::logic
