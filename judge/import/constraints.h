#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/import/examples.h"
#include "judge/import/statement.h"

namespace judge::import {

/// A correction to a pasted line: a lost superscript, or the meaning of an unknown name.
struct Guess {
  std::string pasted;      ///< "105"
  std::string restored;    ///< "10^5"
  bool confirmed = false;  ///< The examples rule out the other reading.
};

struct Constraint {
  std::string text;                    ///< With its powers restored.
  std::optional<std::string> read_as;  ///< Nothing if it is not understood, or is contradicted.
  std::vector<Guess> guesses;
  bool inferred = false;  ///< From the prose, rather than the list of constraints.
  /// The statement's own examples break it as it was read, so it cannot be enforced.
  bool contradicted = false;
  /// If not empty, the line is a guess at what this sentence of the statement means.
  std::string restates;
};

struct Constraints {
  std::vector<Constraint> lines;
  std::vector<std::string> promises;  ///< What the prose guarantees, but no line enforces.
  std::optional<std::string> why_cannot_generate;
  /// For the text of a line or promise that is not enforced, the nearest line that would be read.
  std::map<std::string, std::string> nearest;
};

/// The statement's constraints, with powers restored and what the prose adds, all checked against
/// the examples.
Constraints correct_constraints(const Statement& statement, const Binding& binding);

class ConstraintDraft;
/// Adds the lines of a finished draft, and whether inputs can be made from them.
void report_lines(const ConstraintDraft& draft, Constraints& constraints);

std::vector<std::string> enforced_lines(const Constraints& constraints);

}  // namespace judge::import
