#include "judge/import/contest/contest_problem.h"

#include <algorithm>

#include <fmt/core.h>

#include "generators/layout/layout.h"
#include "judge/import/contest/contest_constraints.h"
#include "judge/import/contest/output_rules.h"

namespace judge::import::contest {
namespace {

/// Longer inputs are still stored as cases, but take no part in finding the layout.
constexpr std::size_t most_sample_bytes = 20'000;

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
  if (samples.empty()) return imported;

  const Proposal proposal = propose_from_drawing(sections, samples).value_or(Proposal());
  const Proposal& read = proposal.steps.empty() ? propose_from_prose(sections, samples) : proposal;
  const ChosenLayout chosen = choose_layout(read, sections, samples);
  if (chosen.lines.empty()) return imported;
  const gen::Layout layout = gen::build_layout(chosen.lines);
  imported.contest->is_layout_guessed = chosen.is_guessed;
  imported.binding.layout = gen::write_layout_lines(chosen.lines);
  imported.binding.signature = layout.signature;
  imported.constraints =
      find_constraints(sections, read, chosen, imported.statement, imported.binding);
  imported.comparison = detect_output_rules(sections, layout.tests.has_value());
  return imported;
}

}  // namespace

std::optional<ImportedProblem> import_contest_problem(const InputFile& statement) try {
  const std::optional<Sections> sections = read_sections(statement.text);
  return sections ? std::optional(from_sections(*sections)) : std::nullopt;
} catch (const UserError& error) {
  throw UserError(error.what(), {statement.file});
}

}  // namespace judge::import::contest
