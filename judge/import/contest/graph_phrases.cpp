/// Properties of the graph whose edges are rows of the input.

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "judge/import/contest/phrases.h"

namespace judge::import::contest {
namespace {

/// What the sentence says, and the line for it. `@` is the list, and `%` and `&` the ends of an
/// edge.
constexpr auto graph_properties = std::to_array<Rewrite>({
    {R"(\b(?:(?:no|not (?:contain|have)(?: any)?|n't (?:contain|have)(?: any)?|without(?: any)?|neither) (?:self[- ]?)?loops,? (?:and|or|nor) (?:no )?(?:multi(?:ple|-)? ?|parallel |duplicate |double |repeated )edges|)"
     R"((?:no|not (?:contain|have)(?: any)?|n't (?:contain|have)(?: any)?|without(?: any)?|neither) (?:multi(?:ple|-)? ?|parallel |duplicate |double |repeated )edges,? (?:and|or|nor) (?:no )?(?:self[- ]?)?loops)\b|)"
     R"(\bis simple\b|\ba simple,? (?:[\w-]+,? (?:and )?){0,3}graph\b|\b(?:connected|undirected),? (?:and )?simple\b)",
     "@ form a simple graph"},
    {R"(\b(?:no|not (?:contain|have)(?: any)?|n't (?:contain|have)(?: any)?|without(?: any)?) (?:self[- ]?)?loops?\b|)"
     R"(\b(?:no|not|n't)\b[^,;]*\b(?:with|to|and) (?:itself|themselves)\b|\b(?:connects?|between|joins?) (?:exactly )?(?:two|a pair of) (?:different|distinct) \w+)",
     "% != &"},
    {R"(\b(?:no|not (?:contain|have)(?: any)?|n't (?:contain|have)(?: any)?|without(?: any)?) (?:multi(?:ple|-)? ?|parallel |duplicate |double |repeated )(?:edges|roads)|)"
     R"([^,;]*\b(?:pair|two|between)\b[^,;]*,? [^,;]*\b(?:at most|not? more than) (?:one|once|a single)\b[^,;]*|[^,;]*\b(?:at most|not? more than) one\b[^,;]*\b(?:between|connect\w*)\b[^,;]*|)"
     R"(\bno (?:two|pair)\b[^,;]*\b(?:connect|more than on|same pair|twice)[^,;]*)",
     "@ has no repeated edges"},
    {R"(\b(?:is|forms?|forming|represents?|describes?|defines?|makes?|constitutes?|be|by|to) (?:\w+ )?an? (?:[\w-]+,? ){0,3}tree\b(?: with \S+ \w+)?|\bgraphs? are trees|\b(?:edges?|description|structure) of (?:the|a) (?:\w+ )?tree\b|\btree(?:'s)? edges?\b|)"
     R"([^,;]*\b(?:exactly one|a unique|only one|a single) (?:simple )?(?:path|way|route)\b[^,;]*)",
     "@ form a tree"},
    {R"(\b(?:is|are|be|and|simple,?) connected\b(?: graph)?(?:$|[,;]| and | \(| §| ¤)|\b(?:an?|undirected|simple|weighted),? connected,? (?:[\w-]+,? ){0,3}graph\b|)"
     R"([^,;]*\b(?:from|between) (?:any|every|each|one)\b[^,;]*\b(?:get|go|travel|reach|move|pass|way|path|walk|drive)[^,;]*\b(?:any|every|other)\b[^,;]*|)"
     R"([^,;]*\b(?:get|go|travel|reach\w*|move|pass|way|path|route|walk|drive)\b[^,;]*\b(?:from|between) (?:any|every|each|all)\b[^,;]*\b(?:any|every|other|two|pairs?|each)\b[^,;]*|)"
     R"([^,;]*\b(?:path|route|travel|way)\b[^,;]*\bbetween (?:any|every|each) [^,;]*|[^,;]*\b(?:reach (?:any|every|each|all)|(?:any|every|each) \w+ (?:is|can be) reach\w+)\b[^,;]*\bfrom\b[^,;]*)",
     "@ form a connected graph"},
    {R"(\b(?:acyclic|DAG)\b|\b(?:no|not contain(?: any)?|n't contain(?: any)?) (?:directed )?cycles)",
     "@ form a DAG"},
});

}  // namespace

Readings graph_readings(const Context& context, std::string_view line) {
  Readings readings;
  for (const Subjects& columns : context.variables.row_lists()) {
    const std::string filled = replace_all(
        replace_all(replace_all(line, "@", columns[0]->rows), "%", columns[0]->element()), "&",
        columns[1]->element());
    const bool is_near = columns[0]->declared.scope == context.scope;
    readings.insert(is_near ? readings.begin() : readings.end(), {filled});
  }
  return readings;
}

void take_graph_phrases(Sentence& sentence) {
  const Context& context = sentence.context();
  const auto is_in_rows = [](const Variable* variable) { return !variable->rows.empty(); };
  if (sentence.describes_line() &&
      std::ranges::none_of(context.variables.in_scope(context.scope), is_in_rows))
    return;
  const bool is_directed = sentence.says(R"(\b(directed|one-way|oriented)\b)");
  // "A simple connected graph" has two properties, so all are looked for before any is taken.
  Words found;
  for (const auto& [words, line] : graph_properties) {
    if (!Regex(words).occurs_in(sentence.rest()) || (is_directed && contains(line, "connected")))
      continue;
    const Readings readings = graph_readings(context, line);
    if (readings.empty()) return;
    sentence.state(readings);
    found.emplace_back(words);
  }
  if (!found.empty()) sentence.take(join(found, "|"), [](const Match&) { return true; });
}

}  // namespace judge::import::contest
