#pragma once

// How the cases of one problem reach a solution, if not simply as its arguments.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/import/apis/api_kind.h"
#include "judge/import/apis/mentions.h"
#include "judge/import/starter/starter.h"
#include "judge/problem/case_syntax.h"

namespace judge::import {

/// For each "@NAME@" of a kind's texts, what takes its place.
using ApiWords = std::map<std::string, std::string>;

/// Stands among the arguments for an object of the API's class.
inline constexpr std::string_view api_object_word = "@OBJECT@";

struct ApiPlan {
  ApiKind kind;  ///< With the functions that the problem has, under their names.
  /// What a case holds: one method that takes all its data, or a design class. Types may be open.
  problem::Interface cases;
  std::vector<std::size_t> hidden;   ///< For each of the kind's, its place in a case.
  std::vector<std::size_t> visible;  ///< The places of what the solution gets, in its order.
  /// Those of the solution's method, in neutral code. "@1@" is the first that is visible.
  Words arguments;
  std::string class_name;  ///< Of the API. Empty if that is free functions.
  ApiWords words;
  bool is_skeleton = false;  ///< The kind is not known, so its code is left to the user.
};

/// All that a plan is made from.
struct ApiClues {
  const Statement& statement;
  const StarterLanguage& language;
  std::string_view starter;
  problem::Interface interface;                ///< Of the starter.
  std::vector<problem::WrittenCase> examples;  ///< Never empty. They point into the statement.
  std::vector<FunctionMention> mentions;
};

/// For a codec, a class that is given another of itself, or one that wraps an Iterator.
std::optional<ApiPlan> plan_convention(const ApiClues& clues);
/// For the first kind that fits the functions, the data and the statement's words.
std::optional<ApiPlan> plan_known_api(const ApiClues& clues);
/// For the functions that the starter's comments declare, if they do.
std::optional<ApiPlan> plan_api_skeleton(const ApiClues& clues);

}  // namespace judge::import
