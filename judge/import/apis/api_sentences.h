#pragma once

// What a statement says of its API, as opposed to the data of a case.

#include <cstdint>
#include <map>
#include <string>

#include "generators/signature.h"
#include "judge/import/apis/api_plan.h"

namespace judge::import {

struct ApiSentences {
  /// What is left for the reader of constraints, with the hidden data spelled as plain lists.
  Statement rest;
  std::map<std::string, std::int64_t> budgets;  ///< By function.
  Words kept;        ///< The sentences that the API's code keeps, or that are only about it.
  Words unenforced;  ///< Limits on calls that could not be read.
  std::map<std::string, std::string> implied;  ///< The lines added to `rest`, with their sentences.
};

ApiSentences read_api_sentences(const Statement& statement, const ApiPlan& plan,
                                const gen::Signature& signature);

}  // namespace judge::import
