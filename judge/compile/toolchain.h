#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/cache.h"

namespace judge::compile {

/// A C++ compiler, and the parts of it that the judge uses directly.
struct Toolchain {
  fs::path program;
  std::string name;  ///< "clang++ 19.1.7".
  bool is_clang = false;
  int major_version = 0;
  std::string identity;           ///< Changes when the compiler or its library is upgraded.
  std::vector<fs::path> folders;  ///< What it reads, if it is not installed under /usr.

  fs::path linker;
  fs::path first_object;  ///< crtbeginS.o, and so on.
  std::vector<fs::path> last_objects;
  std::vector<fs::path> sanitizer_runtimes;  ///< Empty if they are not installed.
};

/// The compiler that `--compiler` names, where "clang++" means the newest. By default clang++ 18 or
/// newer, else g++. Throws a UserError that names what is missing.
Toolchain find_toolchain(const std::optional<std::string>& wanted, const Cache& cache);

}  // namespace judge::compile
