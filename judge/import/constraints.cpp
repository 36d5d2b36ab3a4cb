#include "judge/import/constraints.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <utility>

#include "judge/base/text.h"
#include "judge/base/vectors.h"
#include "judge/import/draft.h"
#include "judge/import/example_alphabets.h"
#include "judge/import/implied_bounds.h"
#include "judge/import/implied_lines.h"
#include "judge/import/nearest_form.h"
#include "judge/import/nodes.h"
#include "judge/import/promises.h"
#include "judge/import/prose.h"
#include "judge/import/regex.h"
#include "judge/import/restate.h"
#include "judge/import/suggestions/calls.h"
#include "judge/import/unknown_names.h"

namespace judge::import {
namespace {

constexpr std::size_t most_promises = 50;

/// The draft with a line from the prose at `index`, if it is read and the examples agree.
std::optional<ConstraintDraft> with_inference(const ConstraintDraft& draft,
                                              const Inference& inference, std::size_t index) {
  const DraftLine line{.pasted = inference.line, .inferred = true};
  DraftLines lines = draft.lines();
  lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(index), line);
  ConstraintDraft longer = draft.with(std::move(lines));
  // A definition lets other lines be read, so a wrong guess may show only now.
  if (inference.is_definition) longer = reconsider_powers(std::move(longer));
  // A line that names columns is reliable: if the examples now fail, another line is at fault.
  const bool fits = longer.rejected() <= draft.rejected() ||
                    (inference.line.ends_with(']') && draft.with({line}).rejected() == 0);
  const bool is_usable = longer.read_as(index) && longer.unread() <= draft.unread() &&
                         (!longer.domain().why_cannot_generate ||
                          draft.domain().why_cannot_generate || longer.unread() < draft.unread());
  return fits && is_usable ? std::optional(std::move(longer)) : std::nullopt;
}

void add_definitions(ConstraintDraft& draft, const std::vector<Inference>& inferences) {
  std::size_t added = 0;
  for (const Inference& inference : inferences) {
    if (!inference.is_definition) continue;
    if (auto longer = with_inference(draft, inference, added)) {
      draft = std::move(*longer);
      ++added;
    }
  }
}

/// Returns the sentences that an example seems to break. Something similar may still hold: only a
/// part is sorted, say.
std::vector<std::string> add_properties(ConstraintDraft& draft,
                                        const std::vector<Inference>& inferences) {
  std::set<std::string> covered;
  for (const Inference& inference : inferences) {
    if (inference.is_definition) continue;
    if (auto longer = with_inference(draft, inference, draft.lines().size())) {
      draft = std::move(*longer);
      covered.insert(inference.topic);
    }
  }
  std::vector<std::string> doubtful;
  for (const Inference& inference : inferences) {
    if (inference.is_definition || covered.contains(inference.topic)) continue;
    doubtful.push_back(inference.sentence);
  }
  return doubtful;
}

void add_borrowed_bounds(ConstraintDraft& draft) {
  for (const auto& [line, source] : borrow_bounds(draft.enforced(), draft.signature())) {
    auto longer = draft.with_inserted(draft.lines().size(), {{.pasted = line, .restates = source}});
    if (longer && longer->assumed() < draft.assumed()) draft = std::move(*longer);
  }
}

/// A statement's own example may have the equality that a line rules out. Then `<=` was meant.
void relax_contradicted_bounds(ConstraintDraft& draft) {
  for (std::size_t i = 0; i < draft.lines().size(); ++i) {
    const std::string text = draft.lines()[i].text();
    if (!draft.lines()[i].contradicted || Regex(" < ").all(text).size() != 1) continue;
    if (auto relaxed = draft.with_restated(i, replace_all(text, " < ", " <= "))) {
      draft = std::move(*relaxed);
    }
  }
}

/// Disables all lines, then enables them one by one unless that rejects an example.
void set_aside_contradicted(ConstraintDraft& draft) {
  if (draft.rejected() == 0) return;
  DraftLines lines = draft.lines();
  for (DraftLine& line : lines) line.contradicted = true;
  draft = draft.with(lines);
  for (DraftLine& line : lines) {
    line.contradicted = false;
    ConstraintDraft with_it = draft.with(lines);
    line.contradicted = with_it.rejected() > draft.rejected();
    if (!line.contradicted) draft = std::move(with_it);
  }
}

/// With their powers restored, each once.
std::vector<std::string> tidy_promises(const ConstraintDraft& draft,
                                       const std::vector<std::string>& sentences) {
  std::vector<std::string> promises;
  for (const std::string& sentence : sentences) {
    if (promises.size() == most_promises) break;
    std::string text =
        respell(sentence, find_possible_powers(sentence, draft.statement(), draft.signature()));
    if (std::ranges::count(promises, text) == 0) promises.push_back(std::move(text));
  }
  return promises;
}

Constraint report_line(const ConstraintDraft& draft, std::size_t index) {
  const DraftLine& line = draft.lines()[index];
  Constraint constraint{.text = line.text(),
                        .read_as = draft.read_as(index),
                        .guesses = line.renamed,
                        .inferred = line.inferred,
                        .contradicted = line.contradicted,
                        .restates = line.restates};
  for (std::size_t i = 0; i < line.powers.size(); ++i) {
    const PossiblePower& power = line.powers[i];
    const std::string restored = power.is_power ? power.as_power : power.as_plain;
    if (restored == power.pasted) continue;
    DraftLines other = draft.lines();
    other[index].powers[i].is_power = !power.is_power;
    const bool confirmed = draft.with(std::move(other)).rejected() > draft.rejected();
    constraint.guesses.push_back({power.pasted, restored, confirmed});
  }
  return constraint;
}

std::map<std::string, std::string> find_nearest_forms(const ConstraintDraft& draft,
                                                      std::vector<std::string> open) {
  constexpr std::size_t most_shown = 12;
  std::map<std::string, std::string> nearest;
  auto place = open.begin();
  for (std::size_t i = 0; i < draft.lines().size(); ++i) {
    const DraftLine& line = draft.lines()[i];
    if (draft.read_as(i) || line.contradicted) continue;
    if (line.nearest.empty()) {
      place = open.insert(place, line.text()) + 1;
    } else {
      nearest[line.text()] = line.nearest;
    }
  }
  open.resize(std::min(open.size(), most_shown));
  for (const std::string& text : open) {
    if (auto form = nearest_form(text, draft.signature(), draft.enforced())) nearest[text] = *form;
  }
  return nearest;
}

}  // namespace

Constraints correct_constraints(const Statement& statement, const Binding& binding) {
  const std::vector<Inference> inferences =
      infer_constraints(statement, binding.signature) + infer_node_constraints(statement, binding);
  ConstraintDraft draft = reconsider_powers({statement, binding});
  renumber_columns(draft);
  renumber_from_one(draft);
  add_definitions(draft, inferences);
  // From here on every example is legal, so that each one counts against a wrong guess.
  set_aside_contradicted(draft);
  relax_contradicted_bounds(draft);
  bind_unknown_names(draft);
  restate_as_shapes(draft);
  const std::vector<std::string> doubtful = add_properties(draft, inferences);
  restate_unread_lines(draft);
  add_borrowed_bounds(draft);
  const std::vector<InputDescription> descriptions =
      find_descriptions(statement, binding.signature);
  add_described_properties(draft, descriptions);
  const std::vector<std::string> promises = find_promises(draft, descriptions) +
                                            find_call_promises(statement, binding.signature) +
                                            doubtful;

  Constraints constraints{.promises = enforce_promises(draft, tidy_promises(draft, promises))};
  for (const std::string& sentence : find_lost_adjectives(draft, descriptions)) {
    constraints.promises.push_back(sentence);
  }
  constraints.promises = tidy_promises(draft, constraints.promises);
  add_implied_lines(draft);
  derive_missing_bounds(draft);
  constraints.nearest = find_nearest_forms(draft, constraints.promises);
  for (const std::string& name : guess_alphabets(draft)) {
    constraints.promises.push_back("No line says what " + name + " is made of.");
  }
  report_lines(draft, constraints);
  return constraints;
}

void report_lines(const ConstraintDraft& draft, Constraints& constraints) {
  for (std::size_t i = 0; i < draft.lines().size(); ++i) {
    constraints.lines.push_back(report_line(draft, i));
  }
  constraints.why_cannot_generate = draft.domain().why_cannot_generate;
}

std::vector<std::string> enforced_lines(const Constraints& constraints) {
  std::vector<std::string> texts;
  for (const Constraint& line : constraints.lines) {
    if (line.read_as) texts.push_back(line.text);
  }
  return texts;
}

}  // namespace judge::import
