#pragma once

#include "judge/import/contest/sections.h"
#include "judge/problem/problem.h"

namespace judge::import::contest {

/// Which outputs the statement accepts: a tolerance, any letter case, any order, or any of several.
problem::Comparison detect_output_rules(const Sections& sections, bool has_tests);

}  // namespace judge::import::contest
