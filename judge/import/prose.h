#pragma once

#include <string>
#include <vector>

#include "generators/signature.h"
#include "judge/import/statement.h"

namespace judge::import {

/// A constraint line for something that only the prose says.
struct Inference {
  std::string line;
  std::string sentence;
  /// Shared by the lines that are alternative readings of one statement about one parameter.
  std::string topic;
  /// It gives names that the stated lines may need, so it goes before them.
  bool is_definition = false;
};

/// What the prose seems to say about the parameters, definitions first. Each line is still to be
/// tried against the examples.
std::vector<Inference> infer_constraints(const Statement& statement,
                                         const gen::Signature& signature);

/// Whether a sentence has a phrase with which statements promise something, and which the
/// `enforced` lines do not cover.
bool has_promise_phrase(std::string_view sentence, std::string_view enforced);

}  // namespace judge::import
