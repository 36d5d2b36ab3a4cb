/// Cuts of a string that has a pattern. A cut that leaves it legal needs no repair, and so keeps
/// the part that matters, but such cuts start and end anywhere.

#include <algorithm>
#include <set>
#include <utility>

#include "generators/model/cells.h"
#include "generators/shrink/moves.h"
#include "generators/text/writer.h"

namespace judge::gen {
namespace {

/// The cuts of a string take time cubic in its length, so the other moves shorten it first.
constexpr std::size_t longest_finely_cut_string = 64;
constexpr std::size_t most_finely_cut_strings = 16;
/// So many letters beside a pair of brackets may go with it, as the count in `12[a]` does.
constexpr std::size_t most_letters_beside_brackets = 4;

/// Shorter strings come first.
using ShorterStrings = std::set<std::pair<std::size_t, std::string>>;

ShorterStrings find_legal_cuts(const Automaton& automaton, const std::string& text) {
  ShorterStrings found;
  const auto offer = [&](const std::string& shorter) {
    if (shorter.size() < text.size() && automaton.accepts(shorter))
      found.emplace(shorter.size(), shorter);
  };
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < text.size(); ++at) {
    for (std::size_t end = at + 1; end <= text.size(); ++end) {
      offer(text.substr(at, end - at));
      offer(text.substr(0, at) + text.substr(end));
    }
    if (automaton.brackets.contains(text[at])) open.push_back(at);
    if (open.empty() || automaton.brackets.at(text[open.back()]) != text[at]) continue;
    const std::size_t opening = open.back();
    open.pop_back();
    const std::string inside = text.substr(opening + 1, at - opening - 1);
    for (std::size_t before = 0; before <= std::min(opening, most_letters_beside_brackets);
         ++before) {
      for (std::size_t after = 1;
           after <= std::min(text.size() - at, most_letters_beside_brackets + 1); ++after) {
        offer(text.substr(0, opening - before) + inside + text.substr(at + after));
      }
    }
  }
  return found;
}

}  // namespace

std::vector<MoveSet> pattern_cuts(const Original& original, FieldId id) {
  const PlannedField& field = (*original.plan)[id];
  std::vector<MoveSet> kinds;
  if (!field.writer || field.kind != Kind::Text || field.range.is_single()) return kinds;
  all_values(field, original.input, [&](const Value& value) {
    const std::string& text = value.string();
    const ShorterStrings found = text.size() <= longest_finely_cut_string
                                     ? find_legal_cuts(field.writer->automaton(), text)
                                     : ShorterStrings{};
    const auto cut = [&original, &field, id, which = kinds.size(),
                      shorter = std::vector(found.begin(), found.end())](std::size_t n) {
      EditedInput edit{original.input, field.path.empty() ? id : no_field};
      *values_of(field, edit.input)[which] = shorter[n].second;
      return edit;
    };
    kinds.push_back({found.size(), cut});
    return kinds.size() < most_finely_cut_strings;
  });
  return kinds;
}

}  // namespace judge::gen
