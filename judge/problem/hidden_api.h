#pragma once

// The key `api` of judge.yaml, and what the judge relies on in the files that it names.

#include <string>
#include <string_view>

#include "judge/problem/problem.h"
#include "judge/problem/yaml_entry.h"

namespace judge::problem {

/// An API's file is not ready while it holds this word.
inline constexpr std::string_view unfilled_mark = "FILL_IN";

/// The code, in any language, with which an API's function counts a call against its budget.
inline std::string counting_call(const std::string& function) {
  return "count_call(\"" + function + "\")";
}

/// Its `answer` becomes the reference or, if the problem has one, the oracle. So call this once
/// those are read.
void read_hidden_api(const YamlEntry& entry, Problem& problem);

/// The files of the problem's API, if it has one.
std::vector<fs::path> api_files_of(const Problem& problem);

}  // namespace judge::problem
