#pragma once

// The judge finds its other parts relative to its own program, so the tree can be moved. A build
// folder has the same layout as an installed tree.

#include <optional>
#include <string>
#include <string_view>

#include "judge/base/files.h"

namespace judge {

/// lib/judge: the worker, and code to link into solutions.
fs::path library_folder();
/// share/judge: headers and templates.
fs::path data_folder();
/// The text of a file under share/judge.
std::string read_data(const fs::path& relative);

/// False in a build folder, whose bundled problems are those of its checkout.
bool is_installed();
/// The folder that holds the bundled problems/ and testcases/.
fs::path bundled_root();

/// Changes whenever a file is replaced, and costs no reading: its path, size and time.
std::string stamp(const fs::path& file);
/// The stamp of the running program.
std::string program_stamp();

/// The full path of a program, looked up in $PATH unless `name` has a slash.
std::optional<fs::path> find_program(std::string_view name);

}  // namespace judge
