#pragma once

#include "judge/grade/court.h"

namespace judge::grade {

/// The problem with its inputs narrowed by generators/custom/NAME/valid.cpp and made by
/// generate.cpp, where it has them. They are compiled when first needed, and run in the sandbox.
problem::Problem with_custom_programs(problem::Problem problem, const Settings& settings,
                                      const compile::Status& status);

}  // namespace judge::grade
