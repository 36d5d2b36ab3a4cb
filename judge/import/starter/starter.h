#pragma once

// Starters in other languages are read into the C++ declarations that the site's C++ starter has.

#include <string_view>

#include "judge/base/files.h"
#include "judge/import/statement.h"
#include "judge/problem/declarations.h"

namespace judge::import {

struct StarterLanguage {
  std::string_view name;
  std::string_view extensions;  ///< With spaces between them. The usual one is first.
  std::string_view sign;        ///< A regular expression that its code matches, comments aside.
  problem::Declarations (*scan)(std::string_view source);  ///< Null for C++.
  bool states_widths = true;  ///< Its starters say how wide each integer is.

  std::string_view extension() const { return extensions.substr(0, extensions.find(' ')); }
};

/// By the extension or, if that is none of theirs, by the text. Throws a UserError for a file that
/// seems to be in some other language.
const StarterLanguage& language_of(std::string_view text, const fs::path& file);

/// With a plain space for each no-break space, and without invisible characters.
std::string with_plain_spaces(std::string_view text);

/// As `problem::parse_interface`, with the names that the statement uses. The types may still be
/// open: see `settle_types`.
problem::Interface read_starter(const StarterLanguage& language, std::string_view text,
                                const Statement& statement);

}  // namespace judge::import
