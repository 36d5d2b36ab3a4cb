#pragma once

// A kind of hidden API: how to recognise it, and its code. Each is a file in kinds/, or in
// conventions/ if it is only a way to call a solution. docs/hidden-apis.md lists them.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/text.h"
#include "judge/problem/declarations.h"

namespace judge::import {

/// By language. What is under "any" is in the neutral form of api_language.h.
using ApiCode = std::map<std::string, std::string>;

struct ApiFunction {
  problem::DeclaredMethod declared;  ///< Under the kind's own name for it.
  std::string named;                 ///< An expression for the names that statements give it.
  bool is_optional = false;
  ApiCode code;      ///< Empty if the kind's `definitions` have the function.
  std::string name;  ///< In the problem, once the kind has been recognised.
};

/// Constraint lines that stand for a sentence of the statement.
struct ImpliedLines {
  std::string when;             ///< An expression that matches the sentence.
  Words lines;                  ///< With `\1` for its group.
  bool keeps_sentence = false;  ///< It says more than the lines do, so it is still to be read.
};

struct ApiKind {
  std::string about;
  std::string says;    ///< An expression that the statement has to match, if not empty.
  std::string unless;  ///< One that it must not match.
  std::vector<problem::DeclaredParameter> hidden;  ///< The data that the solution never gets.
  std::vector<problem::DeclaredParameter> state;   ///< Further variables. Numbers start at 0.
  Words supplies;      ///< The solution's arguments that are not in a case.
  std::string result;  ///< The type of a case's answer, if not that of the solution's result.
  std::vector<ApiFunction> functions;
  ApiCode definitions;
  ApiCode call;

  std::string finds;    ///< The hidden value that is the answer, if the examples agree.
  std::string answer;   ///< C++ that returns the answer from the case's data.
  std::string checker;  ///< The text of checker.cpp.
  std::string valid;    ///< The text of valid.cpp.
  std::vector<ImpliedLines> implies;
  /// An expression for the sentences that this code makes true, or that are about it alone.
  std::string settles;
};

/// In the order of their files' names.
std::vector<ApiKind> read_api_kinds();
ApiKind read_convention(std::string_view name);

}  // namespace judge::import
