#pragma once

// The commands in a row of the table of languages: filling them in, and running those that build.

#include <map>
#include <stop_token>
#include <string_view>
#include <vector>

#include "judge/compile/source.h"
#include "judge/compile/tool.h"

namespace judge::compile {

using PlaceholderValues = std::map<std::string_view, Words>;

/// In one pass, so that braces in a value stay as they are. A placeholder that is a whole word may
/// stand for several.
Words fill_in(const Words& command, const PlaceholderValues& values);

/// A bare name at the start is one of the system's programs. Throws Unsupported if it is missing.
Words located(Words command);

/// Of the commands as they are filled in, and of the programs and the runtime files that they name.
/// A file in a language's folder of the runtime stands for the whole folder.
Digest digest_of(const std::vector<Words>& commands, const PlaceholderValues& values);

/// The sandbox may refuse chmod, so what a compiler makes is not executable yet.
void allow_execution(const fs::path& folder);

/// Runs the commands in turn. Each may start what those before it made. Throws a CompileError.
void run_build_commands(BuildSandbox sandbox, const std::vector<Words>& commands,
                        const PlaceholderValues& values, const std::stop_token& stop = {});

}  // namespace judge::compile
