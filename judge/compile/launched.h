#pragma once

// Builds the programs that a command starts, as opposed to libraries that the worker loads.

#include <stop_token>
#include <string>

#include "judge/compile/bundle.h"
#include "judge/compile/installed.h"
#include "judge/compile/library.h"

namespace judge::compile {

struct LaunchedTools {
  const InstalledTool& tool;
  const Cache& cache;
  const ProgressListener& listener;
  std::stop_token stop;
};

/// Uses the commands in the language's table row or, given `driver_orders`, those of its driver.
Build build_launched(const Source& source, const Language& language, const Bundle& bundle,
                     const std::optional<std::string>& driver_orders, const LaunchedTools& tools);

/// Whether the source is a folder with a `build` or a `run` script, as a Kattis validator may be.
bool is_scripted(const Source& source);
/// Runs `build`, if there is one, by its #! line. The program is then `run`. Both may read what
/// the tools of the `languages` need.
Build build_scripted(const Source& source, const Constants& constants,
                     std::span<const Language> languages, const Cache& cache);

/// A file that the system can start as it is. It may start others, and read its own folder.
Program executable_program(const fs::path& file);

}  // namespace judge::compile
