#pragma once

// A folder that holds a `class Solution`, and code that it uses.

#include <string_view>

#include "judge/compile/languages.h"

namespace judge::compile {

/// The file that defines the class, a source of the language rather than a header. Where a
/// language has no such definition, it is the file that names the class, or else the method. Throws
/// a UserError if none does, or if several do and none of them is named "solution" or "main".
fs::path file_with_class(const Source& folder, const Language& language,
                         const gen::Signature& signature);

/// The C++ sources to compile apart from the file `with_class`: those that no file includes and
/// that have no main, as a program to try the class out has.
Words separate_sources(const Source& folder, const Language& language, const fs::path& with_class);

}  // namespace judge::compile
