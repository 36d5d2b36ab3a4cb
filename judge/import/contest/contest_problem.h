#pragma once

#include <optional>

#include "judge/import/imported_problem.h"

namespace judge::import::contest {

/// A problem that reads standard input, from its statement alone. Nothing if the statement has no
/// section on its input. Throws a UserError that names the file.
std::optional<ImportedProblem> import_contest_problem(const InputFile& statement);

}  // namespace judge::import::contest
