#pragma once

/// What one sentence of prose says about a line of the input.

#include <string>
#include <vector>

#include "judge/import/contest/described_values.h"

namespace judge::import::contest {

struct LineDescription {
  bool starts_line = false;  ///< "The second line contains".
  bool is_of_each = false;   ///< It is about each of some rows: "The i-th of them contains".
  std::string rows;          ///< "m", for "Each of the next m lines". Else empty.
  std::vector<DescribedValue> values;
};

/// `names` has what earlier sentences declared.
LineDescription describe_line(std::string_view sentence, const Names& names);

}  // namespace judge::import::contest
