#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generators/value.h"
#include "judge/base/error.h"
#include "judge/problem/problem.h"

namespace judge::problem {

/// A case that somebody wrote or saved. Its values have the signature's types: an integer where a
/// double is wanted has become a real. For standard input, the input and the answer are the texts.
struct Case {
  std::string name;   ///< "examples:2" for the second case of examples.txt.
  std::string group;  ///< "examples".
  gen::Input input;
  std::optional<gen::Value> expected;
  Place place;
};

/// The cases in some text, which came from `file`. Throws a UserError with line and column. It
/// checks types and shapes, and leaves the constraints to the domain.
std::vector<Case> parse_cases(const Problem& problem, std::string_view text, const fs::path& file);
/// The same for a file, or standard input for "-". A NAME.in takes its answer from NAME.ans or
/// .out.
std::vector<Case> read_cases(const Problem& problem, const fs::path& file);

/// The problem's case files in suite order: the examples, then the rest by name.
std::vector<fs::path> case_files(const Problem& problem);

/// An input as it can be pasted back: "grid = [[1]], k = 2", or the text of standard input.
std::string format_input(const Problem& problem, const gen::Input& input);
std::string format_answer(const Problem& problem, const gen::Value& answer);
/// The contents of a file that holds this case alone, under a comment where the format has them.
std::string format_case(const Problem& problem, const gen::Input& input,
                        const std::optional<gen::Value>& expected, std::string_view comment = {});

struct Saved {
  Place place;
  bool is_new = false;  ///< False if some case file already held the input.
};

/// Adds a case to `group` in the problem's save folder. Safe against concurrent saves and kills.
Saved save_case(const Problem& problem, std::string_view group, const gen::Input& input,
                const std::optional<gen::Value>& expected, std::string_view comment);

}  // namespace judge::problem
