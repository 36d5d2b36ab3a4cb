#pragma once

#include "judge/run/services.h"

namespace judge::suite {

/// The problem with its inputs narrowed by generators/custom/NAME/valid.cpp and made by
/// generate.cpp, where it has them. They are compiled when first needed, and run in the sandbox.
problem::Problem with_custom_programs(problem::Problem problem, const run::Services& services);

/// Leaves in the domain only the inputs that `accepts` does. `complaint` is said of the others.
void keep_only(gen::Domain& domain, const gen::Condition& accepts, std::string complaint);

/// The problem with its inputs made by the user's program, which gets a seed as its one argument
/// and prints a case. The problem's constraints, if it has any, still check and shrink them.
problem::Problem with_generator(problem::Problem problem, const fs::path& program,
                                const run::Services& services);

}  // namespace judge::suite
