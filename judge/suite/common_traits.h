#pragma once

/// An input that breaks an unenforced promise proves nothing, and the stored cases are known to
/// keep every promise. So a search keeps to what those have in common.

#include <span>
#include <string>
#include <vector>

#include "judge/problem/problem.h"

namespace judge::suite {

/// Constraint lines that may be true of all these inputs, for the caller to try. Small examples are
/// often sorted or distinct by accident, so such lines need a word of the `promises` as well.
std::vector<std::string> candidate_traits(const gen::Method& method,
                                          std::span<const gen::Input> inputs,
                                          std::span<const std::string> promises);

/// If the problem has an unenforced promise: the problem with its inputs made and shrunk within the
/// `common_traits` of its stored cases and of `also`. What counts as legal stays as it is.
problem::Problem with_common_traits(problem::Problem problem,
                                    const std::vector<gen::Input>& also = {});

}  // namespace judge::suite
