#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/import/apis/imported_api.h"
#include "judge/import/constraints.h"
#include "judge/import/examples.h"
#include "judge/import/samples.h"
#include "judge/import/statement.h"
#include "judge/problem/problem.h"

namespace judge::import {

inline constexpr SizeLimit statement_limit{1_MiB, "statement"};

/// What only the statement of a problem that reads standard input has.
struct ContestFacts {
  std::optional<Duration> time;
  std::optional<Bytes> memory;
  bool is_interactive = false;
  bool is_layout_guessed = false;
  std::vector<SampleCase> samples;
  bool completes_problem = false;  ///< It went into a problem that had only samples.
};

/// A problem as it was read from a statement, before anything is written.
struct ImportedProblem {
  Statement statement;
  Binding binding;
  std::optional<ImportedApi> api;
  Constraints constraints;
  problem::Comparison comparison;
  /// If several answers are taken to be valid only because of this: "the reference answers ...".
  std::optional<std::string> other_answer;
  const StarterLanguage* language = nullptr;  ///< Of the starter. Null for a contest problem.
  std::string starter;                        ///< Its text, for the user to fill in.
  std::optional<ContestFacts> contest;

  std::size_t example_count() const {
    return contest ? contest->samples.size() : binding.examples.size();
  }
  /// Where `write_problem` puts the starter, in the problem's folder.
  std::string starter_name() const { return "starter" + std::string(language->extension()); }
};

/// These throw a UserError that names the file at fault. A problem that reads standard input needs
/// no starter, and may have the user's own solution for one.
ImportedProblem import_problem(const InputFile& statement);
ImportedProblem import_problem(const InputFile& statement, const InputFile& starter);

/// As judge.yaml spells them: "int f(vector<int>& nums)" and "[any_order, float (1e-5)]".
std::string spell(const gen::Signature& signature);
std::string spell(const problem::Comparison& comparison);
/// "105 as 10^5, 231 as 2^31 (confirmed by the examples)".
std::string spell(const std::vector<Guess>& guesses);

/// What a trusted solution is called in solutions/.
std::string name_of_reference(const InputFile& reference);

/// The contents of judge.yaml. `reference` names a file in solutions/.
std::string manifest_text(const ImportedProblem& imported,
                          const std::optional<std::string>& reference);

/// Writes problems/NAME and testcases/NAME under `root`, both or neither, and returns the problem.
/// Throws a UserError if either exists, or if `name` is not a plain name.
problem::Problem write_problem(const ImportedProblem& imported, const fs::path& root,
                               const std::string& name, const std::optional<InputFile>& reference);

/// Which answers the statement accepts: any order, a tolerance, or any of several.
problem::Comparison detect_comparison(const Statement& statement, const Binding& binding);

}  // namespace judge::import
