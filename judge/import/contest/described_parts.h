#pragma once

/// The lines of an input, as the sentences of a statement describe them one after another.

#include <optional>
#include <string>
#include <vector>

#include "judge/import/contest/line_description.h"
#include "judge/import/contest/proposal.h"

namespace judge::import::contest {

struct PartValue {
  gen::Declaration declared;  ///< A list whose count is unknown has an empty one.
  DescribedValue described;

  bool is_named() const { return !described.symbol.stem.empty(); }
};

/// A line of the input, or some rows, with all that the sentences on it have said.
struct DescribedPart {
  std::string rows;  ///< In the layout's names.
  std::vector<PartValue> values;
  std::optional<gen::LayoutLine> kinds;
  std::string text;  ///< Those sentences.

  bool has_unnamed_values() const;
};

/// Also declares their names in the proposal, and adds each sentence to its claims.
std::vector<DescribedPart> read_described_parts(const Sections& sections,
                                                const gen::Samples& samples, Proposal& proposal);

}  // namespace judge::import::contest
