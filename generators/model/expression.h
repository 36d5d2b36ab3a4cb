#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "generators/model/field_id.h"
#include "judge/base/text.h"
#include "judge/base/vectors.h"

namespace judge::gen {

// This namespace has overloads of its own, which would hide these.
using judge::contains, judge::operator+;

/// Wide enough for `2^63 - 1` on its way. Arithmetic saturates at ±`infinity`.
using Number = __int128_t;
inline constexpr Number infinity = Number{1} << 100;

std::string to_string(Number number);
bool is_prime(std::uint64_t number);

/// The integers from `low` to `high`, both included.
struct Range {
  Number low = -infinity;
  Number high = infinity;

  static Range only(Number number) { return {number, number}; }

  bool empty() const { return low > high; }
  bool is_single() const { return low == high; }
  bool contains(Number number) const { return low <= number && number <= high; }
  Number clamp(Number number) const { return std::max(low, std::min(number, high)); }
  Range operator&(Range other) const {
    return {std::max(low, other.low), std::min(high, other.high)};
  }
  Range& operator&=(Range other) { return *this = *this & other; }
  friend bool operator==(Range, Range) = default;
};

enum class Op {
  Constant,
  Decimal,  ///< A constant with a fraction, in units of 1 / `real_scale`.
  Index,    ///< The `i` of `nums[i]`: it stands for every position.
  Field,    ///< The quantity of a field. The operands are its subscripts.
  Unknown,  ///< A name that is not yet defined. Only the reader of constraints sees one.
  Add,
  Subtract,
  Multiply,
  Divide,  ///< Rounds down.
  Remainder,
  Power,
  Min,
  Max,
  Factorial,
  IsPrime
};

/// Reals are handled as whole multiples of 1 / `real_scale`: five decimals, as statements print.
inline constexpr std::int64_t real_scale = 100'000;

struct Expr {
  Op op = Op::Constant;
  Number number = 0;  ///< The constant, or which index, field or unknown.
  std::vector<Expr> operands;

  FieldId field() const { return static_cast<FieldId>(number); }
  int index() const { return static_cast<int>(number); }
  bool is(Op other) const { return op == other; }
  friend bool operator==(const Expr&, const Expr&) = default;
};

inline Expr constant(Number number) { return {Op::Constant, number, {}}; }
inline Expr variable(FieldId field) { return {Op::Field, static_cast<int>(field), {}}; }
/// Constants are folded: `(n + 1) - 1` is `n`.
Expr combine(Op op, Expr left, Expr right = {});
inline Expr operator+(Expr a, Expr b) { return combine(Op::Add, std::move(a), std::move(b)); }
inline Expr operator-(Expr a, Expr b) { return combine(Op::Subtract, std::move(a), std::move(b)); }
inline Expr operator*(Expr a, Expr b) { return combine(Op::Multiply, std::move(a), std::move(b)); }

/// Whether the expression or any part of it passes the test.
bool any_part(const Expr& expr, const std::function<bool(const Expr&)>& test);
bool mentions(const Expr& expr, FieldId field);
/// The parts with this operator, outermost and leftmost first.
std::vector<const Expr*> parts_of(const Expr& expr, Op op);
inline bool contains(const Expr& expr, Op op) { return !parts_of(expr, op).empty(); }

/// An arithmetic operator on numbers. A division by zero gives zero.
Number calculate(Op op, Number left, Number right);

/// The range that each field's quantity may still take, by field.
using Box = PerField<Range>;
/// A range that holds every value of the expression within the box; exact for single values.
Range bounds(const Expr& expr, const Box& box);

enum class RelationOp { Less, AtMost, Equal, Unequal, AtLeast, Greater, OneOf };

/// Whether `x comparison y` bounds x from above, from below, or in either way.
inline bool is_upper(RelationOp comparison) { return comparison <= RelationOp::Equal; }
bool is_lower(RelationOp comparison);
inline bool is_order(RelationOp comparison) { return is_upper(comparison) || is_lower(comparison); }
bool is_strict(RelationOp comparison);
/// The comparison that holds with the sides swapped.
RelationOp mirrored(RelationOp comparison);
/// The numbers x for which `x comparison y` can hold with some y in `other`.
Range admitted(RelationOp comparison, Range other);

/// `left comparison right`, for every value of its indexes that passes the guards.
struct Relation {
  Expr left;
  RelationOp comparison = RelationOp::Equal;
  Expr right;
  std::vector<std::int64_t> options;  ///< Ascending. They take the place of `right` for OneOf.
  std::vector<Relation> guards;
  int line = -1;  ///< Where in `Model::lines` its text is.

  bool holds(Number left_value, Number right_value) const;
  /// The parts of both sides with this operator.
  std::vector<const Expr*> parts(Op op) const;
};

}  // namespace judge::gen
