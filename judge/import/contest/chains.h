#pragma once

/// Takes formulas such as `1<=n,m<=5, 1<=a[i]<=n (1<=i<=n)` apart, by their signs alone.

#include <string>
#include <string_view>
#include <vector>

#include "judge/base/text.h"

namespace judge::import::contest {

/// `1<=n,m<=5`: each operand of a group is compared with each of the next.
struct Chain {
  std::vector<Words> groups;
  Words signs;  ///< One fewer than groups.

  std::string text() const;
};

Chain chain_of(std::string_view formula);

/// The chains and the clauses in words that a text lists, with commas, semicolons or "and".
Words listed_clauses(std::string_view text);

/// Whether it compares something, and has no words.
bool is_pure_formula(std::string_view clause);

/// Whether it only says which positions are meant: `1<=i<=n`, `i!=j`.
bool is_about_positions(const Chain& chain);

}  // namespace judge::import::contest
