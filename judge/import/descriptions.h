#pragma once

/// Finds the sentences of the prose that describe the input, as against those that state the task,
/// define its terms or give its rules.

#include <string>
#include <string_view>
#include <vector>

#include "generators/signature.h"
#include "judge/import/statement.h"

namespace judge::import {

struct InputDescription {
  std::string sentence;
  std::string part;  ///< What it says of the input: it may go on to the task.
  /// It is an item of a list of guarantees, and so a promise whatever its words.
  bool is_guaranteed = false;
};

/// Those that bring in a parameter, those that go on about it, and notes on it.
std::vector<InputDescription> find_descriptions(const Statement& statement,
                                                const gen::Signature& signature);

/// Constraint lines for what a description seems to say of each parameter, such as "key is present
/// in nums" for "You are given an integer key, which is present in nums". Most will not be read.
std::vector<std::string> claims_in(std::string_view description, const gen::Signature& signature);

}  // namespace judge::import
