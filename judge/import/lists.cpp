#include "judge/import/lists.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "judge/base/text.h"
#include "judge/import/clauses.h"
#include "judge/import/regex.h"

namespace judge::import {
namespace {

using ListLines = std::span<const std::string_view>;

std::size_t indent_of(std::string_view line) { return line.find_first_not_of(" \t"); }

/// The lines under the first: those that are indented further, or else the next paragraph if a
/// blank line sets it off. They start with any blank lines.
ListLines lines_under(ListLines lines) {
  const auto is_blank = [](std::string_view line) { return trim(line).empty(); };
  const auto first = std::find_if_not(lines.begin() + 1, lines.end(), is_blank);
  if (first == lines.end()) return {};
  const bool is_indented = indent_of(*first) > indent_of(lines[0]);
  if (!is_indented && first == lines.begin() + 1) return {};
  const auto end = std::find_if(first, lines.end(), [&](std::string_view line) {
    return is_blank(line) || line.ends_with(':') ||
           (is_indented && indent_of(line) <= indent_of(lines[0]));
  });
  return {lines.begin() + 1, end};
}

/// A head without its colon, and its items. Nothing is returned if they must stay as they are.
std::vector<std::string> with_head(const std::string& head, ListLines under) {
  std::vector<std::string> items;
  for (const std::string_view line : under) {
    if (!trim(line).empty()) items.emplace_back(trim(line));
  }
  if (items.empty()) return {};
  if (Regex(R"(\A(if|when|for)\b)").occurs_in(head)) {
    for (std::string& item : items) item.insert(0, head + ", ");
    return items;
  }
  if (const auto match = Regex(R"(\A(.*?),? where\z)").first(head)) {
    items.emplace(items.begin(), (*match)[1]);
    return items;
  }
  const std::string all = join(items, "\n");
  if (Regex(R"([<>]|==|\b(is|are|has|have|will|consists?|contains?)\b)").occurs_in(all)) return {};
  return {head + " " + Regex(R"([.,;]?(?: or| and)?\n)").rewrite(all, ", ")};
}

}  // namespace

std::string flatten_list(std::string_view text) {
  const std::string joined =
      Regex(R"((?:,? (or|and),?| ([<>=!]=|<))[ \t]*\n\s*)").rewrite(text, R"( \1\2 )");
  const std::string whole = Regex(R"(,?[ \t]*\n[ \t]*(?-i:or) )").rewrite(joined, " or ");
  const std::vector<std::string_view> lines = split_lines(whole);
  const Regex says_nothing(
      R"(\A((the following( \w+)? (holds?|(is|are) (true|guaranteed))):?)?\z)");
  std::string flat;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view line = trim(lines[i]);
    std::vector<std::string> items;
    if (line.ends_with(':')) {
      const std::string head = without_lead_in(line);
      if (says_nothing.occurs_in(head)) continue;
      const ListLines under = lines_under(ListLines(lines).subspan(i));
      items = with_head(head.substr(0, head.size() - 1), under);
      if (!items.empty()) i += under.size();
    }
    flat.append(items.empty() ? std::string(line) : join(items, "\n")).append("\n");
  }
  return flat;
}

}  // namespace judge::import
