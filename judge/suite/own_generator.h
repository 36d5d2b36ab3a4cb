#pragma once

#include <string>
#include <string_view>

#include "judge/base/text.h"
#include "judge/run/services.h"

namespace judge::suite {

/// The program and its arguments, one of which holds `{seed}`. Double quotes keep spaces within a
/// word. A command that is the path of a file is that file, whatever its name.
Words generator_command(const std::string& command);

/// The problem with its inputs made by the user's program, which prints a case for a seed. The
/// problem's constraints still check and shrink them. Without a layout, one is guessed from some of
/// the program's inputs, to shrink by.
problem::Problem with_generator(problem::Problem problem, const std::string& command,
                                const run::Services& services);

}  // namespace judge::suite
