#include "generators/model/solver.h"

#include <algorithm>

namespace judge::gen {
namespace {

/// How far `settle` looks from its wish: past any gap that "even" or "a multiple of 10" leaves.
constexpr int farthest_search = 64;

bool is_possible(const Relation& link, const Box& box) {
  const Range left = bounds(link.left, box);
  if (link.comparison == Comparison::OneOf) {
    const auto next = std::ranges::lower_bound(link.options, left.low);
    return next != link.options.end() && *next <= left.high;
  }
  const Range right = bounds(link.right, box);
  if (link.comparison == Comparison::Unequal) return !left.is_single() || left != right;
  return !(left & admitted(link.comparison, right)).empty();
}

/// Moves one end of a variable's range inward, by bisection, past the values that the link rules
/// out. The link must be possible within the box.
Number shave(const Relation& link, Box& box, int variable, Number end, Number other_end) {
  const Range whole = box[variable];
  const auto is_possible_until = [&](Number inner) {
    box[variable] = {std::min(end, inner), std::max(end, inner)};
    return is_possible(link, box);
  };
  Number good = end;
  if (!is_possible_until(end)) {
    good = other_end;
    for (Number bad = end; good - bad > 1 || bad - good > 1;) {
      const Number middle = bad + (good - bad) / 2;
      (is_possible_until(middle) ? good : bad) = middle;
    }
  }
  box[variable] = whole;
  return good;
}

/// Narrows the variables within `part`, which is a part of the link.
void narrow_within(const Relation& link, const Expr& part, Box& box, bool& changed) {
  if (!part.is(Op::Field)) {
    for (const Expr& operand : part.operands) narrow_within(link, operand, box, changed);
    return;
  }
  const Range before = box[part.id()];
  if (before.low >= before.high) return;
  const bool is_order =
      link.comparison != Comparison::Unequal && link.comparison != Comparison::OneOf;
  Range after;
  if (is_order && &part == &link.left) {
    after = before & admitted(link.comparison, bounds(link.right, box));
  } else if (is_order && &part == &link.right) {
    after = before & admitted(mirrored(link.comparison), bounds(link.left, box));
  } else {
    after = {shave(link, box, part.id(), before.low, before.high),
             shave(link, box, part.id(), before.high, before.low)};
  }
  box[part.id()] = after;
  changed = changed || after != before;
}

}  // namespace

bool narrow(const Model& model, Box& box, int rounds) {
  const auto is_empty = [&](int variable) { return box[variable].empty(); };
  for (bool changed = true; changed; --rounds) {
    changed = false;
    for (const Relation& link : model.links) {
      if (!is_possible(link, box)) return false;
      if (rounds == 0) continue;
      narrow_within(link, link.left, box, changed);
      narrow_within(link, link.right, box, changed);
    }
    if (std::ranges::any_of(model.variables, is_empty)) return false;
  }
  return true;
}

bool settle(const Model& model, Box& box, int variable, Number wish) {
  const Range range = box[variable];
  const Number start = range.clamp(wish);
  if (model.links.empty() || model[variable].is_free || range.is_single()) {
    box[variable] = Range::only(start);
    return !range.empty();
  }
  Box trial;
  for (int nudge = 0; nudge <= 2 * farthest_search; ++nudge) {
    const Number value = start + (nudge % 2 == 0 ? nudge / 2 : -(nudge + 1) / 2);
    if (!range.contains(value)) continue;
    trial = box;
    trial[variable] = Range::only(value);
    if (narrow(model, trial)) {
      box.swap(trial);
      return true;
    }
  }
  return false;
}

}  // namespace judge::gen
