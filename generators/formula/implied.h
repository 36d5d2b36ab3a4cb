#pragma once

/// What a formula implies for the plan, so that draws start near to legal and no bound is assumed
/// where the formula gives one.

#include <span>
#include <vector>

#include "generators/formula/formula.h"
#include "generators/model/plan.h"

namespace judge::gen::logic {

/// Adds the ranges, limits and links that follow from a constraint. `all` are the problem's
/// formulas, since `if t == 1 then ...` and `if t == 2 then ...` bound a field only together.
void add_implied_bounds(Plan& plan, const Formula& constraint, std::span<const Formula* const> all);

/// Slow loops take at most so many steps on a generated input.
inline constexpr int most_slow_steps = 250'000;
/// The relations that keep inputs small enough for that.
std::vector<Relation> size_limits(const Plan& plan, const Formula& constraint);

}  // namespace judge::gen::logic
