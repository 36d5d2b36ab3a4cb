#include "generators/text/integer_ranges.h"

#include <algorithm>

#include "judge/base/text.h"

namespace judge::gen {
namespace {

/// Adds the numerals from `low` to `high`, which have one width. After the prefix that those share,
/// a numeral follows `low` for a while and then goes above it, or follows `high` and goes below it,
/// or lies between the two at once.
void add_same_width(std::string_view low, std::string_view high, Words& choices) {
  const auto add = [&](std::string_view prefix, int first, int last) {
    if (first > last) return;
    const std::string digit{'[', static_cast<char>(first), '-', static_cast<char>(last), ']'};
    const std::size_t free_digits = low.size() - prefix.size() - 1;
    choices.push_back(std::string(prefix) + digit + "\\d{" + std::to_string(free_digits) + "}");
  };
  std::size_t split = 0;
  while (split + 1 < low.size() && low[split] == high[split]) ++split;
  // The zeros that end `low` and the nines that end `high` restrict nothing.
  const std::size_t low_end = std::max(split + 1, low.find_last_not_of('0') + 1) - 1;
  const std::size_t high_end = std::max(split + 1, high.find_last_not_of('9') + 1) - 1;
  const auto least = [&](std::size_t at) { return low[at] + (at < low_end ? 1 : 0); };
  const auto most = [&](std::size_t at) { return high[at] - (at < high_end ? 1 : 0); };
  add(low.substr(0, split), least(split), most(split));
  for (std::size_t at = split + 1; at <= low_end; ++at) add(low.substr(0, at), least(at), '9');
  for (std::size_t at = split + 1; at <= high_end; ++at) add(high.substr(0, at), '0', most(at));
}

std::optional<std::string> natural_range_pattern(std::string_view low, std::string_view high) {
  const auto is_numeral = [](std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
  };
  if (!is_numeral(low) || !is_numeral(high) || is_smaller_numeral(high, low)) return std::nullopt;
  Words choices;
  if (low.size() == high.size()) {
    add_same_width(low, high, choices);
  } else {
    if (high.starts_with('0') || (low.starts_with('0') && low != "0")) return std::nullopt;
    add_same_width(low, std::string(low.size(), '9'), choices);
    if (high.size() > low.size() + 1) {
      choices.push_back("[1-9]\\d{" + std::to_string(low.size()) + "," +
                        std::to_string(high.size() - 2) + "}");
    }
    add_same_width("1" + std::string(high.size() - 1, '0'), high, choices);
  }
  return "(" + join(choices, "|") + ")";
}

}  // namespace

std::optional<std::string> integer_range_pattern(std::string_view low, std::string_view high) {
  if (!low.starts_with('-')) return natural_range_pattern(low, high);
  const bool is_all_negative = high.starts_with('-');
  const auto negative =
      natural_range_pattern(is_all_negative ? high.substr(1) : "1", low.substr(1));
  if (!negative) return std::nullopt;
  if (is_all_negative) return "(-" + *negative + ")";
  const auto others = natural_range_pattern("0", high);
  return others ? std::optional("(-" + *negative + "|" + *others + ")") : std::nullopt;
}

}  // namespace judge::gen
