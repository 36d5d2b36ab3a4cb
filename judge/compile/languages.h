#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/error.h"
#include "judge/compile/source.h"

namespace judge::compile {

/// A program is in no language of the table, or the tool of its language is not installed.
class Unsupported : public UserError {
 public:
  using UserError::UserError;
};

/// A row of the table. docs/languages.md describes each field.
struct Language {
  struct Commands {
    std::vector<Words> support;  ///< Run once for all programs, in a folder of their own.
    std::vector<Words> compile;
    Words run;
  };

  std::string code;
  std::string like;  ///< The code of the row that this one began as a copy of, if any.
  std::string name;
  Words extensions;
  std::string shebang;
  Words entries;
  bool named_after_class = false;
  bool gives_way = false;

  std::optional<Words> native;  ///< Flags for the C++ compiler. The fields below are then unused.
  std::string tool;
  std::string package;
  Words locate;
  Words identify;
  Words readable;
  Words environment;
  Commands program;
  Words lasting;  ///< Runs what `program` has compiled, for many cases in one process.
  std::optional<Commands> driver;  ///< For `class Solution`.
  bool serves_apis = false;        ///< Its driver can put a hidden API around the class.
  bool node_tables = false;        ///< Whether that driver reads and writes tables of nodes.
  Duration start_up{};
  Duration conversion{};
  std::uint64_t steps_per_ms = 0;
  TracebackFormat crash;

  bool claims(const fs::path& file) const;
};

/// The bundled rows, as changed by the user's languages.yaml. Throws a UserError with the line.
std::vector<Language> read_languages();

/// The row that has this code or this tool. For the tool with a folder or a version, such as
/// /usr/bin/python3.12, the row has that as its tool.
std::optional<Language> language_named(const std::vector<Language>& table, std::string_view name);

/// By the extension of a file, or of the files in a folder; null if no row claims any. Throws
/// Unsupported for a folder that mixes languages.
const Language* detect_language(const std::vector<Language>& table, const Source& source);

}  // namespace judge::compile
