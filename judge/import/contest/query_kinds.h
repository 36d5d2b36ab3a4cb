#pragma once

/// The kinds of query that a statement lists, such as "1 l r" and "? x".

#include <optional>
#include <string>
#include <vector>

#include "judge/import/contest/proposal.h"

namespace judge::import::contest {

struct QueryKind {
  std::string tag;
  std::vector<Symbol> operands;
};

/// If the sentence starts with a kind of query or quotes one, whose tag is a digit or starts a line
/// of some sample.
std::optional<QueryKind> find_query_kind(std::string_view sentence, const gen::Samples& samples);

/// Those of all the sentences. For each tag, the first that is as long as a line of some sample.
std::vector<QueryKind> find_query_kinds(std::string_view text, const gen::Samples& samples);

/// The tag of the kind that a text speaks of: "2" for "each query of the second kind". Else empty.
std::string mentioned_kind(std::string_view text);

/// Declares the operands of each kind in a scope of its own, and gives the lines.
gen::LayoutLine declare_kinds(const std::string& count, const std::vector<QueryKind>& kinds,
                              Proposal& proposal);

}  // namespace judge::import::contest
