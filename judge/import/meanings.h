#pragma once

/// What a name that no parameter or line gives may mean.

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/import/draft.h"

namespace judge::import {

/// What speaks for a meaning, from the least to the most.
enum class Support {
  Gap,       ///< Nothing, unless it states a bound that would otherwise be assumed.
  Habit,     ///< Statements often use the name so.
  Prose,     ///< The prose has the name beside the parameter.
  Spelling,  ///< It is nearly the same name.
};

struct Meaning {
  Guess guess;
  /// A line that defines the name. Without one, the guess's text takes the name's place.
  std::string definition;
  Support support = Support::Gap;
};

/// The names that the draft's lines may use.
std::set<std::string> known_names(const ConstraintDraft& draft);

/// The words of a line that stand where a name would, but are not known. In order, each once.
std::vector<std::string> unknown_names(std::string_view line, const std::set<std::string>& known);

std::vector<Meaning> possible_meanings(const std::string& name, const std::set<std::string>& known,
                                       const ConstraintDraft& draft);

/// How many values a parameter, or each of its rows, has in all the examples. Nothing if they
/// differ.
std::optional<std::size_t> width_in_examples(const ConstraintDraft& draft, const std::string& name);

}  // namespace judge::import
