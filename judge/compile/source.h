#pragma once

// From what the user names to the files that are built.

#include <string>
#include <string_view>
#include <vector>

#include "judge/compile/program.h"

namespace judge::compile {

using Words = std::vector<std::string>;
Words operator+(Words first, const Words& second);

/// Leaves the cache's builder, so that nothing is kept.
struct CompileError {
  std::string output;
};

/// All that is in a folder, at any depth, but for hidden files.
Files read_files(const fs::path& folder);

/// The same as read_source, with the files beside it that it includes in quotes, such as testlib.h.
/// Not for a solution, which could include the answers.
Source read_with_includes(const fs::path& file);

/// Plain text in place of the invisible characters that come along from a web page.
std::string without_web_spaces(std::string_view text);

Digest digest_of(const Files& files);
void write_files(const Files& files, const fs::path& folder);

}  // namespace judge::compile
