#pragma once

/// Takes a sentence apart by its words alone, for when the grammar cannot read it whole.

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace judge::import {

/// One thing that a sentence says, in one or more wordings that are equally good. The first is the
/// plainest.
using Clause = std::vector<std::string>;

/// Without "Note that", "It is guaranteed that" and the like at its start.
std::string without_lead_in(std::string_view sentence);

/// The clauses that each hold alone, and together say all that the text says. A clause that shares
/// its subject with the one before is given a copy of it.
std::vector<Clause> split_clauses(std::string_view text);

/// The words that carry a sentence's meaning, without endings, and with one of any synonyms.
std::set<std::string> content_words(std::string_view sentence);

}  // namespace judge::import
