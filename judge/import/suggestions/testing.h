#pragma once

/// For the tests of suggestions.

#include <string>

#include "judge/import/imported_problem.h"

namespace judge::import {

/// A small statement, and a line that its import should have.
struct SuggestedLine {
  const char* parameters;
  const char* example;
  const char* constraints;
  const char* prose;
  const char* expected;
};

inline Constraints constraints_from(const SuggestedLine& row) {
  const std::string text = std::string(row.prose) + "\n\nExample 1:\n\nInput: " + row.example +
                           "\nOutput: 1\n\nConstraints:\n\n" + row.constraints + "\n";
  const std::string starter = std::string("int f(") + row.parameters + ")";
  return import_problem({text, "statement.txt"}, {starter, "starter.cpp"}).constraints;
}

}  // namespace judge::import
