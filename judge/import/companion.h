#pragma once

// Problems as the Competitive Companion browser extension sends them.

#include <string>
#include <string_view>
#include <vector>

#include "judge/import/samples.h"

namespace judge::import {

struct CompanionProblem {
  std::string title;
  std::string contest;
  std::string url;
  Duration time{};
  Bytes memory;
  std::vector<SampleCase> samples;
  std::vector<std::string> notes;  ///< What the problem needs that the extension does not send.
  int batch_size = 1;              ///< How many problems were sent with one click.
};

/// Throws a UserError.
CompanionProblem read_companion_problem(std::string_view json);

struct SavedProblem {
  std::string name;
  bool is_new = false;  ///< False if the problem was there already; it is then left as it is.
};

/// Writes problems/NAME and testcases/NAME under `root`. The name is made of the title's ASCII
/// letters and digits, and of a number if another problem has it.
SavedProblem save_problem(const CompanionProblem& sent, const fs::path& root);

}  // namespace judge::import
