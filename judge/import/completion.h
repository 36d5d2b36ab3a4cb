#pragma once

/// A statement that is pasted later completes a problem that has only samples.

#include <optional>
#include <string>

#include "judge/import/imported_problem.h"

namespace judge::import {

/// The folder of a problem without a layout that `name` stands for: one under `root` with
/// `input: []`, or a path to a bare folder of cases.
std::optional<fs::path> find_incomplete(const fs::path& root, const std::string& name);

/// Adds the keys that its judge.yaml lacks, the statement, and the samples that it has not stored.
/// Throws a UserError, and changes nothing, if a stored case does not fit the statement.
problem::Problem complete_problem(const ImportedProblem& imported, const fs::path& folder,
                                  const std::optional<InputFile>& reference);

}  // namespace judge::import
