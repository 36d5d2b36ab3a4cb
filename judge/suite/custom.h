#pragma once

#include "judge/run/services.h"

namespace judge::suite {

/// About what one call of a lasting process costs.
inline constexpr Duration round_trip{30};

/// The problem with its inputs narrowed by generators/custom/NAME/valid.cpp and made by
/// generate.cpp, where it has them. They are compiled when first needed, and run in the sandbox.
problem::Problem with_custom_programs(problem::Problem problem, const run::Services& services);

/// Leaves in the domain only the inputs that `accepts` does. `complaint` is said of the others.
void keep_only(gen::Domain& domain, const gen::Condition& accepts, std::string complaint);

}  // namespace judge::suite
