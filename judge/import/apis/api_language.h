#pragma once

// The languages that an API is written in, and the translation of neutral code to each.
//
// Neutral code is a small part of Python, one statement a line: assignments, calls, `return`, `if`,
// `elif`, `else`, `while`, and `for` over a list or `range(first, end)`. A list that starts as `[]`
// has the type of the function's result, and grows by `append`.

#include <span>
#include <string>
#include <string_view>

#include "judge/import/apis/api_kind.h"

namespace judge::import {

/// In each pattern, {0} is a name. Python needs none for statements, as neutral code is Python.
struct ApiLanguage {
  enum class Code { Cpp, Python, Java, JavaScript };

  Code code;
  std::string_view key;  ///< In a kind's file, and the name of its frame.
  std::string_view file;
  std::string_view comment;
  std::string_view indent;
  std::string_view solution;  ///< A new object of the solution's class.
  std::string_view object;    ///< One of the API's class.
  std::string_view variable = {};
  std::string_view counter = {};   ///< The type of a loop's counter.
  std::string_view each = {};      ///< The head of a loop over the list {1}.
  std::string_view new_list = {};  ///< An empty one, of the type {1}.
  std::string_view append = {};
};

std::span<const ApiLanguage> api_languages();

/// The Java for a type in C++ spelling. A list is an array, or a List if it is a result.
std::string java_type_for(std::string_view type, bool is_result = false);

/// The code for this language, else the translation of the neutral code, else nothing. `result` is
/// the type that its function returns.
std::string code_in(const ApiLanguage& language, const ApiCode& code, std::string_view result);

/// With `margin` before each line that is not empty, and no newline at the end.
std::string with_margin(std::string_view code, std::string_view margin);

}  // namespace judge::import
