#include "judge/import/implied_lines.h"

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "judge/base/text.h"
#include "judge/import/regex.h"

namespace judge::import {
namespace {

/// All but `line` are regular expressions.
struct Implication {
  std::string_view reading;  ///< Of a line. Its group is what `@` stands for.
  std::string_view line;
  std::string_view statement_has;
  std::string_view statement_lacks;
};

constexpr auto implications = std::to_array<Implication>({
    {R"((\w+) form a directed acyclic graph)", "@ form a forest",
     R"(\b(undirected|bi-?directional)\b)", R"(\bdirected\b|(?-i:DAG))"},
    {R"(([\w\[\]]+) has no two spaces in a row)", "@ has no leading or trailing spaces", "",
     R"(\b(leading|trailing)\b|\b(begin|start|end)s? with a space)"},
    // Only the shape of a graph can fill a list with every pair of nodes.
    {R"(<= (\w+)\[i\]\[0\] < \w+\[i\]\[1\] (?s:.*)all \(\w+\[i\]\[0\], \w+\[i\]\[1\]\) differ)",
     "@ has no repeated edges", R"(length <= n \* \(n - 1\) / 2)", "(repeated|duplicate) edges"},
    // A grammar cannot keep a divisor in brackets from coming to 0, but an oracle crashes on it.
    {R"((\w+) matches .*\[/%\])", "an answer exists (that is, @ has no division by zero)", "'/'",
     "division by zero"},
});

}  // namespace

void restate_as_shapes(ConstraintDraft& draft) {
  const Regex grows_by_one(R"(\A(\w+)\[i\]\.length == (?:\w+\[i - 1\]\.length|i) \+ 1\.?\z)");
  for (std::size_t i = 0; i < draft.lines().size(); ++i) {
    const std::string text = draft.lines()[i].text();
    const auto match = grows_by_one.first(text);
    if (!match) continue;
    if (auto shaped = draft.with_restated(i, std::string((*match)[1]) + " is triangular")) {
      draft = std::move(*shaped);
    }
  }
}

void add_implied_lines(ConstraintDraft& draft) {
  const std::string& text = draft.statement().text;
  const std::string lines = draft.all_words();
  for (const auto& [reading, line, has, lacks] : implications) {
    if (!Regex(has).occurs_in(text) || Regex(lacks).occurs_in(text)) continue;
    for (const Match& match : Regex(reading).all(lines)) {
      const DraftLine implied{.pasted = replace_all(line, "@", match[1]), .inferred = true};
      if (contains(draft.all_words(), implied.pasted)) continue;
      if (auto longer = draft.with_inserted(draft.lines().size(), {implied})) {
        draft = std::move(*longer);
      }
    }
  }
}

}  // namespace judge::import
