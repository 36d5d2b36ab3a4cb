#pragma once

/// What one sentence of prose says about a line of the input.

#include <optional>
#include <string>
#include <vector>

#include "judge/import/contest/names.h"

namespace judge::import::contest {

struct DescribedValue {
  Symbol symbol;                     ///< Its stem is empty if the sentence does not name it.
  std::optional<std::string> count;  ///< Of a list, as the statement spells it: "n-1".
  std::string first = "1";           ///< The first index of a list.
  bool is_text = false;
  bool is_only_bounded = false;  ///< The sentence does not list it, so it may be on another line.
};

struct LineDescription {
  bool starts_line = false;  ///< "The second line contains".
  bool is_of_each = false;   ///< It is about each of some rows: "The i-th of them contains".
  std::string rows;          ///< "m", for "Each of the next m lines". Else empty.
  std::vector<DescribedValue> values;
};

/// `names` has what earlier sentences declared.
LineDescription describe_line(std::string_view sentence, const Names& names);
/// The values that a sentence names or bounds, whether or not it describes a line.
std::vector<DescribedValue> new_values(std::string_view sentence, const Names& names);

}  // namespace judge::import::contest
