#pragma once

#include "judge/import/examples.h"
#include "judge/import/statement.h"
#include "judge/problem/problem.h"

namespace judge::import {

/// Which answers the statement accepts: any order, a tolerance, or any of several.
problem::Comparison detect_comparison(const Statement& statement, const Binding& binding);

}  // namespace judge::import
