#pragma once

#include "judge/problem/problem.h"
#include "judge/problem/yaml_entry.h"

namespace judge::problem {

/// The keys `compare` and `interactor` of a judge.yaml, or else what the problem's signature and
/// files imply.
void read_comparison(const YamlEntry& root, Problem& problem);

}  // namespace judge::problem
