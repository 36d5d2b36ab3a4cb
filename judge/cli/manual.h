#pragma once

// The manual page and the shells' completions, made from the commands' own descriptions.

#include <span>
#include <string>

#include "judge/cli/command.h"

namespace judge::cli {

/// In roff, for man(1).
std::string manual_page(std::span<const Command> commands);

std::string bash_completion(std::span<const Command> commands);
std::string zsh_completion(std::span<const Command> commands);

}  // namespace judge::cli
