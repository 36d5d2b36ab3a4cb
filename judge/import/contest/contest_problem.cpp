#include "judge/import/contest/contest_problem.h"

#include <algorithm>

#include "generators/layout/layout.h"
#include "judge/import/contest/chains.h"
#include "judge/import/contest/contest_constraints.h"
#include "judge/import/contest/output_rules.h"

namespace judge::import::contest {
namespace {

/// Longer inputs are still stored as cases, but take no part in finding the layout.
constexpr std::size_t most_sample_bytes = 20'000;

/// So many layouts are tried, if the bounds do not fit the first.
constexpr std::size_t most_layouts_tried = 4;

ImportedProblem with_layout(ImportedProblem imported, const Sections& sections,
                            const Proposal& proposal, const ChosenLayout& chosen) {
  const gen::Layout layout = gen::build_layout(chosen.lines);
  imported.contest->is_layout_guessed = chosen.is_guessed;
  imported.binding.layout = gen::write_layout_lines(chosen.lines);
  imported.binding.signature = layout.signature;
  imported.constraints =
      find_constraints(sections, proposal, chosen, imported.statement, imported.binding);
  imported.comparison = detect_output_rules(sections, layout.tests.has_value());
  return imported;
}

/// The formulas that a sample breaks, or that do not fit the layout's names.
std::size_t misfits(const ImportedProblem& imported) {
  return std::ranges::count_if(imported.constraints.lines, [](const Constraint& line) {
    return !line.read_as && (line.contradicted || is_pure_formula(line.text));
  });
}

/// With the likeliest layout of those that read the samples within the most bounds.
ImportedProblem with_best_layout(const ImportedProblem& bare, const Sections& sections,
                                 const gen::Samples& samples) {
  Proposal proposal = propose_from_drawing(sections, samples).value_or(Proposal());
  if (proposal.steps.empty()) proposal = propose_from_prose(sections, samples);
  const std::vector<ChosenLayout> first = choose_layouts(proposal, sections, samples, 1);
  if (first.empty()) return bare;
  ImportedProblem best = with_layout(bare, sections, proposal, first[0]);
  if (misfits(best) == 0 || first[0].is_guessed) return best;
  for (const ChosenLayout& chosen :
       choose_layouts(proposal, sections, samples, most_layouts_tried)) {
    if (chosen.lines == first[0].lines) continue;
    ImportedProblem other = with_layout(bare, sections, proposal, chosen);
    if (misfits(other) < misfits(best)) best = std::move(other);
  }
  return best;
}

ImportedProblem from_sections(const Sections& sections) {
  ImportedProblem imported{
      .statement = {.text = statement_text(sections),
                    .from_html = !sections.is_flattened,
                    .title = sections.title,
                    .prose = join(sentences_of(sections.story), "\n")},
      .comparison = detect_output_rules(sections, false),
      .contest = ContestFacts{sections.time, sections.memory, sections.is_interactive}};
  // The samples of an interactive problem are conversations, and no cases.
  if (sections.is_interactive) {
    imported.comparison = {};
    return imported;
  }
  gen::Samples samples;
  std::size_t bytes = 0;
  for (const auto& [input, output] : sections.samples) {
    imported.contest->samples.push_back({input, output});
    bytes += input.size();
    if (bytes > most_sample_bytes || input.empty()) continue;
    samples.emplace_back(input);
    imported.binding.examples.push_back({.input = {input}, .expected = output});
  }
  return samples.empty() ? imported : with_best_layout(imported, sections, samples);
}

}  // namespace

std::optional<ImportedProblem> import_contest_problem(const InputFile& statement) try {
  const std::optional<Sections> sections = read_sections(statement.text);
  return sections ? std::optional(from_sections(*sections)) : std::nullopt;
} catch (const UserError& error) {
  throw UserError(error.what(), {statement.file});
}

}  // namespace judge::import::contest
