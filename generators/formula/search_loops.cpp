/// The moves that repair quantifiers and aggregates. Each takes about one pass over its positions.

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

#include "generators/formula/search.h"

namespace judge::gen::logic {
namespace {

/// A pass can overshoot, or disturb what it has passed.
constexpr int passes_per_loop = 3;
/// How many positions are tried as the one that a change outside the loop should suit.
constexpr int positions_tried = 4;
/// A pass ends after so many positions that it could not repair.
constexpr int most_stuck_positions = 64;
/// So many times in a pass, a position may be repaired by changing what all positions share.
constexpr int most_shared_changes = 4;

/// Whether the positions of a loop affect each other, through a table within it.
bool has_table_within(const Formula& formula) {
  return std::ranges::any_of(formula.operands, [](const Formula& operand) {
    return (operand.is_loop() && operand.scan->has_table) || has_table_within(operand);
  });
}

bool counts_positions(const Formula& loop) {
  return loop.is_quantifier() || loop.is(Node::Count) ||
         (loop.is(Node::Sum) && counts_positions(loop.term()));
}

/// Whether the loop ends at an outer index, as in `j <= i`.
bool is_over_prefix(const Formula& loop) {
  return std::ranges::any_of(loop.scan->lasts, [](const Formula& last) { return last.free != 0; });
}

Range less_by(Range range, Number amount) { return {range.low - amount, range.high - amount}; }

}  // namespace

std::optional<Number> RepairSearch::total_of_loop(const Formula& loop) {
  const auto value = evaluator_.value(loop);
  return value && loop.is(Node::None) ? 1 - *value : value;
}

bool RepairSearch::steer_loop(const Formula& loop, Range wanted) {
  if (counts_positions(loop) || loop.is(Node::Distinct)) wanted &= {0, infinity};
  if (wanted.empty()) return false;
  const Temporary outside(neighbours_, {});
  const auto is_done = [&] {
    const auto total = total_of_loop(loop);
    return total && wanted.contains(*total);
  };
  const bool starts_outside = scope_.required != 0 || random_.chance(0.5);
  if (starts_outside && change_outside(loop, wanted)) return true;
  for (int pass = 0; pass < passes_per_loop; ++pass) {
    change_inside(loop, wanted);
    evaluator_.forget(scope_.required);
    if (is_done()) return true;
  }
  return !starts_outside && change_outside(loop, wanted);
}

/// Changes what the positions have in common: the `k` of `exists i: a[i] >= k`, or the outer
/// element of a pair.
bool RepairSearch::change_outside(const Formula& loop, Range wanted) {
  if (changeable_references(loop).empty()) return false;
  const auto total = [&] { return total_of_loop(loop).value_or(-2 * infinity); };
  const Range positions = evaluator_.positions(loop);
  if (!counts_positions(loop) || total() > wanted.high || positions.empty()) {
    return guess(loop, loop.scan->has_table ? quick_guesses : costly_guesses,
                 [&] { return wanted.contains(total()); });
  }
  for (int turn = 0; turn < positions_tried && total() < wanted.low; ++turn) {
    const Temporary frozen(scope_.frozen, scope_.frozen | set_of(loop.index()));
    const Temporary at(evaluator_.index(loop.index()),
                       random_.between(static_cast<std::int64_t>(positions.low),
                                       static_cast<std::int64_t>(positions.high)));
    steer_amount(loop, {1, infinity});
  }
  return wanted.contains(total());
}

void RepairSearch::change_inside(const Formula& loop, Range wanted) {
  const auto total = total_of_loop(loop);
  const IndexSet own = set_of(loop.index());
  if (!total || wanted.contains(*total) || (scope_.frozen & loop.free & loop.scan->context) != 0) {
    return;
  }
  const Temporary inside(scope_, {own, scope_.frozen & ~own, scope_.choice});
  if (loop.is(Node::Min) || loop.is(Node::Max)) return steer_extreme(loop, wanted);
  if (loop.is(Node::Gcd)) return steer_divisor(loop, wanted);
  if (loop.is(Node::Product)) return limit_product(loop, wanted.clamp(*total));
  if (loop.is(Node::Distinct)) {
    return *total < wanted.low ? add_distinct(loop, wanted.low) : remove_distinct(loop, wanted.high);
  }
  const bool is_coupled = has_table_within(loop);
  if (*total > wanted.high && (loop.is_quantifier() || (is_coupled && counts_positions(loop)))) {
    return keep_first(loop, wanted.high);
  }
  if (!loop.is(Node::Sum) || is_coupled || is_over_prefix(loop)) {
    return shift(loop, less_by(wanted, *total));
  }
  share_out(loop, wanted.clamp(*total) - *total);
  evaluator_.forget(loop.free);
  const Range rest = less_by(wanted, total_of_loop(loop).value_or(wanted.low));
  if (!rest.contains(0)) shift(loop, rest);
}

Number RepairSearch::amount(const Formula& loop) {
  return evaluator_.is_true(loop.filter()) ? evaluator_.value(loop.term()).value_or(0) : 0;
}

bool RepairSearch::steer_amount(const Formula& loop, Range wanted) {
  const Formula& filter = loop.filter();
  if (loop.is(Node::Sum)) {
    if (!evaluator_.is_true(filter)) return false;
    if (counts_positions(loop)) wanted.high = std::max<Number>(wanted.high, 0);
    return steer(loop.term(), wanted) || (wanted.contains(0) && make(filter, false));
  }
  if (wanted.low > 0) return make(filter, true);
  // A value that is in the list already, and has no partner, gains none by being copied.
  const auto is_done = [&] { return has(filter, false); };
  return is_done() || (!loop.scan->keys.empty() && guess(filter, costly_guesses, is_done)) ||
         make(filter, false);
}

/// Until `visit` returns false. A prefix is visited from its end, which is the part that no earlier
/// prefix has. Positions that share a table go in order, and others in steps of a random length.
void RepairSearch::visit_positions(const Formula& loop, const std::function<bool()>& visit) {
  const Range range = evaluator_.positions(loop);
  if (range.empty()) return;
  const auto count = static_cast<std::int64_t>(range.high - range.low + 1);
  std::int64_t offset = count - 1;
  std::int64_t stride = count - 1;
  if (!is_over_prefix(loop)) {
    offset = random_.between(0, count - 1);
    stride = has_table_within(loop) ? 1 : random_.between(1, count);
    while (std::gcd(stride, count) != 1) --stride;
  }
  for (std::int64_t left = count; left > 0 && evaluator_.step(); --left) {
    const Temporary at(evaluator_.index(loop.index()), static_cast<std::int64_t>(range.low) + offset);
    if (!visit()) return;
    offset -= count - stride;
    if (offset < 0) offset += count;
  }
}

/// Lets the first positions count, as far as the allowance goes, and none after them.
void RepairSearch::keep_first(const Formula& loop, Number allowance) {
  int shared_changes = 0;
  evaluator_.for_each_position(loop, [&] {
    bool is_met = steer_amount(loop, {0, allowance});
    if (!is_met && loop.free == 0 && ++shared_changes <= most_shared_changes) {
      const Temporary anything(scope_.required, IndexSet{0});
      is_met = steer_amount(loop, {0, allowance});
    }
    if (allowance > 0) allowance -= std::min(allowance, amount(loop));
    return is_met;
  });
}

/// Changes a sum by changing all its terms: in proportion if it falls, and otherwise evenly.
void RepairSearch::share_out(const Formula& loop, Number change) {
  const auto weight = [&, falls = change < 0](Number term) {
    return falls ? std::max<Number>(term, 0) : 1;
  };
  Number weights = 0;
  evaluator_.for_each_term(loop, [&](const Formula& /*term*/, Number value) {
    weights += weight(value);
    return true;
  });
  const Temporary farthest(scope_.choice, Choice::NearestPossible);
  visit_positions(loop, [&] {
    if (weights <= 0) return false;
    if (!evaluator_.is_true(loop.filter()) || !evaluator_.value(loop.term())) return true;
    const Number before = amount(loop);
    const Number share = calculate(Op::Multiply, change, weight(before)) / weights;
    if (share != 0) steer(loop.term(), Range::only(before + share));
    weights -= weight(before);
    change -= amount(loop) - before;
    return true;
  });
}

/// Changes one position after another as far as it goes, until the total has changed enough.
void RepairSearch::shift(const Formula& loop, Range change) {
  const bool rises = change.low > 0;
  int stuck = 0;
  visit_positions(loop, [&] {
    const Number before = amount(loop);
    const bool is_count = !loop.is(Node::Sum);
    if (is_count && (before > 0) == rises) return true;
    const Range wanted = is_count ? Range::only(rises ? 1 : 0) : less_by(change, -before);
    if (!steer_amount(loop, wanted) && !counts_positions(loop)) {
      const Temporary farthest(scope_.choice, Choice::NearestPossible);
      steer_amount(loop, wanted);
    }
    const Number moved = amount(loop) - before;
    change = less_by(change, moved);
    // A premise may leave few positions that can change, so only those past it count as stuck.
    const bool is_stuck = is_count && moved == 0 && !loop.filter().is(Node::And);
    stuck = is_stuck ? stuck + 1 : 0;
    return (rises ? change.low > 0 : change.high < 0) && stuck < most_stuck_positions;
  });
}

void RepairSearch::steer_extreme(const Formula& loop, Range wanted) {
  const Range allowed = loop.is(Node::Max) ? Range{-infinity, wanted.high} : Range{wanted.low};
  bool is_reached = false;
  evaluator_.for_each_term(loop, [&](const Formula& term, Number /*value*/) {
    const bool is_allowed = steer(term, allowed);
    is_reached = is_reached || !is_allowed || is_within(term, wanted);
    return is_allowed;
  });
  if (is_reached) return;
  int stuck = 0;
  visit_positions(loop, [&] {
    if (!evaluator_.is_true(loop.filter())) return true;
    return !steer(loop.term(), wanted) && ++stuck < most_stuck_positions;
  });
}

/// Gives repeated terms values that no term has: a guess, or else the least that is free.
void RepairSearch::add_distinct(const Formula& loop, Number wanted) {
  std::set<Number> used;
  evaluator_.for_each_term(loop, [&](const Formula& /*term*/, Number value) {
    used.insert(value);
    return true;
  });
  std::set<Number> passed;
  Number least_free = -infinity;
  evaluator_.for_each_term(loop, [&](const Formula& term, Number value) {
    if (passed.insert(value).second) return true;
    const Temporary on_term(scope_.required, term.free);
    const auto is_new = [&] { return used.insert(evaluator_.value(term).value_or(value)).second; };
    bool is_done = guess(term, term.is(Node::Quantity) ? costly_guesses : quick_guesses, is_new);
    if (!is_done && term.is(Node::Quantity)) {
      const Temporary farthest(scope_.choice, Choice::NearestPossible);
      steer(term, {-infinity, least_free});
      while (!(is_done = is_new()) && steer(term, {least_free, infinity})) {
        least_free = evaluator_.value(term).value_or(infinity) + 1;
      }
    }
    return std::ssize(used) < wanted;
  });
}

/// Keeps the first values, and gives each other term one of them.
void RepairSearch::remove_distinct(const Formula& loop, Number wanted) {
  std::set<Number> allowed;
  std::vector<std::pair<Number, Value>> kept;
  evaluator_.for_each_term(loop, [&](const Formula& term, Number value) {
    if (allowed.contains(value)) return true;
    if (std::ssize(kept) < wanted) {
      allowed.insert(value);
      kept.emplace_back(value, term.is(Node::Whole) ? *evaluator_.find(term) : Value());
      return true;
    }
    if (kept.empty()) return false;
    const auto& [number, whole] = pick(kept, random_);
    return term.is(Node::Whole) ? editor_.replace(term, whole) : steer(term, Range::only(number));
  });
}

/// Makes every term a multiple of a wanted divisor, and then one of them the next multiple.
void RepairSearch::steer_divisor(const Formula& loop, Range wanted) {
  const Number divisor = std::max<Number>(wanted.low, 1);
  bool is_changed = false;
  const auto set_to = [&](Number below, Number above) {
    is_changed = true;
    return (below != 0 && steer(loop.term(), Range::only(below))) ||
           steer(loop.term(), Range::only(above));
  };
  evaluator_.for_each_term(loop, [&](const Formula& /*term*/, Number value) {
    const Number below = value - calculate(Op::Remainder, value, divisor);
    return below == value || set_to(below, below + divisor);
  });
  if (is_changed) return;
  visit_positions(loop, [&] {
    const Number value = amount(loop);
    return !evaluator_.is_true(loop.filter()) || !set_to(value - divisor, value + divisor);
  });
}

/// Makes terms smaller wherever the product would pass a limit.
void RepairSearch::limit_product(const Formula& loop, Number most) {
  Number room = most < 0 ? -most : most;
  const Temporary farthest(scope_.choice, Choice::NearestPossible);
  visit_positions(loop, [&] {
    if (!evaluator_.is_true(loop.filter())) return true;
    steer(loop.term(), {-room, room});
    const Number factor = amount(loop);
    if (factor != 0) room /= factor < 0 ? -factor : factor;
    return true;
  });
}

}  // namespace judge::gen::logic
