#pragma once

/// What a sentence may say of the calls to a design class. Unlike other suggestions, these depend
/// on the prose that describes each method.

#include <string>
#include <string_view>
#include <vector>

#include "judge/import/class_outline.h"
#include "judge/import/suggestions/suggestions.h"

namespace judge::import {

/// For one clause of a sentence, or all of it. The likeliest come first. Nothing for a function.
std::vector<Restatement> suggest_preconditions(std::string_view clause, std::string_view sentence,
                                               const Statement& statement,
                                               const gen::Signature& signature);

/// The sentences of the prose that say when a method is called, without calling that a guarantee.
std::vector<std::string> find_call_promises(const Statement& statement,
                                            const gen::Signature& signature);

/// A line for a method's parameter that no line bounds, taken from one about a like name.
struct BorrowedBound {
  std::string line;    ///< `1 <= newPrice <= 100`
  std::string source;  ///< `1 <= price <= 100`
};
std::vector<BorrowedBound> borrow_bounds(const Words& lines, const gen::Signature& signature);

// What the files that suggest preconditions share.

using Restatements = std::vector<Restatement>;

struct CallClause {
  const ClassOutline& outline;
  std::string text;
  MethodList named;      ///< The methods that the text names.
  MethodList described;  ///< Those in whose descriptions it stands.

  bool says(std::string_view words) const;
  /// The methods that it is about, if it shows that.
  const MethodList& subjects() const { return named.empty() ? described : named; }
};

/// `before pop, top: CONDITION`.
std::string precondition_line(const MethodList& methods, std::string_view condition);

/// How a line may go on after "id was given to add", if a method removes keys. That a key which
/// was given twice is held twice comes first only where the prose speaks of copies.
Words removal_wordings(const ClassOutline& outline);

/// From how many things the object holds: "is never called on an empty stack". In call_counts.cpp.
Restatements suggest_from_call_counts(const CallClause& clause);
/// From which things it holds: "id is unique", "key exists". In call_keys.cpp.
Restatements suggest_from_call_keys(const CallClause& clause);

}  // namespace judge::import
