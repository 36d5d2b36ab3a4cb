#pragma once

#include <optional>
#include <span>

#include "judge/cli/command.h"

namespace judge::cli {

struct Call {
  const Command* command = nullptr;
  Arguments arguments;
};

std::string_view version();

/// "submit PROBLEM FILE".
std::string synopsis(const Command& command);

/// The options that every command takes.
Options common_options();

/// Nothing if the words asked for help or the version, which has then been printed. Wrong usage is
/// a UserError.
std::optional<Call> parse(std::span<const Command> commands, std::span<const char* const> words);

}  // namespace judge::cli
