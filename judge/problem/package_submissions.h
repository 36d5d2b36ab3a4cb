#pragma once

#include "judge/problem/problem.h"

namespace judge::problem {

/// The package's submissions, with what their folders and submissions.yaml demand of them. An
/// accepted one becomes the reference.
void read_submissions(bool is_legacy, Problem& problem);

}  // namespace judge::problem
