#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/blob.h"
#include "judge/base/error.h"
#include "judge/grade/court.h"
#include "judge/problem/cases.h"

namespace judge::grade {

/// A case that is ready to run.
struct Test {
  std::string name;
  std::string group;
  Blob input;                           ///< Encoded.
  std::optional<std::string> expected;  ///< Encoded.
  Place place;                          ///< Empty for a generated case.

  bool is_generated() const { return place.file.empty(); }
};

struct Suite {
  std::vector<Test> tests;
  std::vector<std::string> notes;  ///< What this suite cannot check, and why.
};

/// It points into both.
Briefing briefing_for(const problem::Problem& problem, const Test& test);

/// The answer that stands in where an interactor alone decides; nothing for any other problem.
std::optional<std::string> nominal_answer(const problem::Problem& problem);

/// The examples, the hand-written cases, then the generated ones from small to large. The reference
/// answers them and is held to the stored answers and the oracle; all that is cached. Throws a
/// UserError for an illegal case or a reference that fails.
Suite standard_suite(const Court& court);

/// Just these cases, with the reference's answers for those that have none.
Suite suite_of(const Court& court, const std::vector<problem::Case>& cases);

/// Throws a UserError that names the constraint which the case breaks, if any.
void require_legal(const problem::Problem& problem, const problem::Case& written);

/// Throws a UserError that says why, if the problem's inputs cannot be generated.
void require_generator(const problem::Problem& problem);

/// Throws a UserError unless some case has an answer to compare with.
void require_answers(const Court& court, const Suite& suite);

}  // namespace judge::grade
