#pragma once

#include "judge/import/statement.h"
#include "judge/problem/declarations.h"

namespace judge::import {

/// Spells the methods and parameters as the statement does, where it differs only in capitals and
/// underscores. If `is_snake_case`, the names that it lacks are put in camel case.
void adopt_names(problem::Interface& interface, const Statement& statement, bool is_snake_case);

}  // namespace judge::import
