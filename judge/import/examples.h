#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/files.h"
#include "judge/import/starter/starter.h"
#include "judge/import/statement.h"
#include "judge/problem/cases.h"
#include "judge/problem/translation.h"

namespace judge::import {

/// Some text, and the file that error messages name for it.
struct InputFile {
  std::string text;
  fs::path file;
};

/// A statement's examples, joined to the method or class of a starter that they fit.
struct Binding {
  /// Its parameters bear the statement's names, where the starter has renamed them.
  gen::Signature signature;
  std::optional<int> in_place;
  problem::CallSpelling call;
  std::vector<problem::Case> examples;  ///< Never empty for a function.
  std::vector<std::string> layout;      ///< Of standard input. The signature is then the layout's.
  std::vector<std::string> skipped;     ///< Why each of the other examples could not be read.
};

/// Throws a UserError if the starter is not supported or no example fits it.
Binding bind_examples(const Statement& statement, const fs::path& statement_file,
                      const InputFile& starter, const StarterLanguage& language);

}  // namespace judge::import
