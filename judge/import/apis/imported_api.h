#pragma once

// Importing a problem whose solution calls a hidden API, or is called in a way of its own.

#include <map>
#include <optional>
#include <string>

#include "judge/import/apis/api_sentences.h"
#include "judge/import/constraints.h"
#include "judge/import/examples.h"

namespace judge::import {

inline constexpr std::string_view api_answer_name = "answer.cpp";
inline constexpr std::string_view api_checker_name = "checker.cpp";

struct ImportedApi {
  Binding binding;  ///< Its signature takes all the data of a case.
  ApiSentences sentences;
  std::string about;
  bool is_skeleton = false;
  Words code_files;                          ///< The API itself, in each language.
  std::map<std::string, std::string> files;  ///< For the problem's folder, by name.
  std::string valid;                         ///< The text of valid.cpp, if it needs one.

  bool has(std::string_view file) const { return files.contains(std::string(file)); }
};

/// Nothing if a case is simply the solution's arguments. Throws a UserError for a concurrency
/// problem, and if the examples do not fit the API.
std::optional<ImportedApi> import_api(const Statement& statement, const fs::path& statement_file,
                                      const InputFile& starter, const StarterLanguage& language);

/// As `correct_constraints`, with what the API implies and without what it keeps.
Constraints correct_constraints(const ImportedApi& api);

/// The key `api` of judge.yaml.
std::string api_manifest_text(const ImportedApi& api);

}  // namespace judge::import
