#pragma once

#include "judge/problem/problem.h"
#include "judge/problem/yaml_entry.h"

namespace judge::problem {

/// Finds the groups of a package's cases, and the options that each case sets or inherits.
/// `metadata` is its problem.yaml.
void read_package_data(const YamlEntry& metadata, Problem& problem);

}  // namespace judge::problem
