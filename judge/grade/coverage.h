#pragma once

// How much of what passed was really compared, and the notes that follow from it.

#include <cstdint>
#include <vector>

#include "judge/check/answer_rules.h"
#include "judge/grade/notes.h"
#include "judge/suite/suite.h"

namespace judge::grade {

struct Coverage {
  std::uint64_t examples = 0;   ///< The statement's examples whose answers were compared.
  std::uint64_t stored = 0;     ///< The same for the other stored cases,
  std::uint64_t generated = 0;  ///< and for generated ones.
  std::uint64_t unanswered = 0;
  std::uint64_t differing = 0;
  std::vector<Difference> differences;  ///< The first few that are not alike.

  /// Counts a case. `answer` is read only for one of the first few that differ.
  void add(const suite::Test& test, check::Assessment::Kind comparison,
           std::optional<std::string_view> answer);
  Coverage& operator+=(const Coverage& later);

  std::uint64_t compared() const { return examples + stored + generated; }
};

/// Adds what there is to say of the answers. If `wants_more_than_examples`, it is a doubt that
/// there were no other cases.
void note_answers(const Coverage& coverage, bool wants_more_than_examples, Notes& notes);

/// What a problem's standard suite cannot check, and why. Nothing for any other suite.
Notes notes_on(const problem::Problem& problem, const suite::Suite& suite);

/// Adds a note on the generated cases that were left out, if there are any.
void note_left_out(std::uint64_t left_out, std::uint64_t kept, Notes& notes);

}  // namespace judge::grade
