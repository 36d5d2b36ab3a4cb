#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge::gen {

/// A regular expression for the integers from `low` to `high`, which may have any number of digits.
/// They have no leading zeros, unless `low` has some and is as wide as `high`, as in 00 to 23.
/// Nothing unless both are integers and in order.
std::optional<std::string> integer_range_pattern(std::string_view low, std::string_view high);

/// Orders digits without leading zeros by their value, and strings of one length as text.
inline bool is_smaller_numeral(std::string_view a, std::string_view b) {
  return a.size() != b.size() ? a.size() < b.size() : a < b;
}

}  // namespace judge::gen
