#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/cache.h"

namespace judge::compile {

enum class Flavour {
  Plain,      ///< -O2 with the library's assertions.
  Sanitized,  ///< With ASan, UBSan and line numbers.
  Counted,    ///< Plain, and it counts the basic blocks that it runs.
  Traceable,  ///< Plain with line numbers.
};

/// A user's file, read. Everything is built from `text`, so a later save changes nothing.
struct Source {
  fs::path file;
  std::string text;
};

/// Throws a UserError if the file is missing, too large or not UTF-8.
Source read_source(const fs::path& file);

/// Something that can be run.
struct Program {
  Source source;
  Flavour flavour = Flavour::Plain;
  std::string compiler;  ///< "clang++ 19.1.7".
  CacheEntry entry;
  fs::path binary;
  std::vector<std::string> environment;
};

struct Build {
  std::optional<Program> program;  ///< Nothing after a compile error.
  std::string compiler;
  std::string diagnostics;
};

}  // namespace judge::compile
