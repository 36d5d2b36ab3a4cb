#include "judge/report/import_report.h"

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/report/json.h"

namespace judge::report {
namespace {

constexpr std::size_t longest_constraint = 200;

std::string constraint_text(const import::Constraint& line, const Style& style) {
  std::string text = fmt::format("  {} {}{}\n", line.read_as ? style.green("✓") : style.yellow("?"),
                                 printable(abridge(line.text, longest_constraint)),
                                 line.inferred ? style.dim("  (from the prose)") : "");
  const auto note = [&](const std::string& words) { text += "      " + words + "\n"; };
  if (line.contradicted) {
    note(style.yellow("an example breaks it, so not enforced"));
  } else if (!line.read_as) {
    note(style.yellow("not understood, so not enforced"));
  } else if (*line.read_as != line.text) {
    note(style.dim("read as " + printable(*line.read_as)));
  }
  if (!line.restates.empty()) {
    note(style.yellow("a guess at: " + printable(abridge(line.restates, longest_constraint))));
  }
  if (!line.guesses.empty()) note(style.yellow("guessed " + import::spell(line.guesses)));
  return text;
}

std::string readings_text(const import::Constraints& constraints, const Style& style) {
  std::string text = style.bold("Constraints") + "\n";
  if (constraints.lines.empty()) text += "  none found: there is no list under 'Constraints:'\n";
  for (const import::Constraint& line : constraints.lines) text += constraint_text(line, style);
  if (!constraints.promises.empty()) text += "\n" + style.bold("Promised, but not enforced") + "\n";
  for (const std::string& promise : constraints.promises) {
    text +=
        fmt::format("  {} {}\n", style.yellow("?"), printable(abridge(promise, longest_message)));
  }
  return text;
}

/// The skeleton that was written for the user to fill in, if any.
std::optional<std::string> checker_to_write(const problem::Problem& problem) {
  const fs::path file = problem.folder / "checker.cpp";
  return is_file(file) ? std::optional(file.string()) : std::nullopt;
}

std::string several_answers_text(const import::ImportedProblem& imported,
                                 const problem::Problem& problem) {
  using Same = problem::Comparison::Same;
  std::string text = "Several answers are right";
  if (imported.other_answer) {
    text = fmt::format(
        "Several answers seem to be right, as {}. If it is the reference that is wrong, mend it "
        "and "
        "put 'compare: exact' in judge.yaml",
        printable(*imported.other_answer));
  }
  std::vector<std::string> compared;
  if (problem.comparison.no_answer) compared.emplace_back("whether there is one");
  if (problem.comparison.same == Same::Length) compared.emplace_back("its length");
  if (problem.comparison.same == Same::Items) compared.emplace_back("its items");
  text += compared.empty() ? ". None can be called wrong"
                           : ". The judge compares only " + join(compared, " and ");
  const auto checker = checker_to_write(problem);
  return text + (checker ? ", until you fill in " + printable(display_path(*checker)) : "") + ".\n";
}

std::string caveats(const import::ImportedProblem& imported, const problem::Problem& problem) {
  std::string text;
  for (const std::string& reason : imported.binding.skipped) {
    text += fmt::format("Left out {}.\n", printable(reason));
  }
  if (const auto& obstacle = imported.constraints.why_cannot_generate) {
    text += fmt::format("No cases can be generated: {}.\n", printable(*obstacle));
  } else if (!problem.unenforced.empty()) {
    text += "Generated cases may break what is marked ?. You can reword it as a constraint.\n";
  }
  for (const std::string& bound : problem.domain->assumptions) {
    text += fmt::format("Generated cases assume {}, as no line says.\n", printable(bound));
  }
  if (problem.comparison.any_valid) {
    text += several_answers_text(imported, problem);
  } else if (!problem.reference && !imported.constraints.why_cannot_generate) {
    text += "Without a reference, generated cases are checked for crashes and limits only.\n";
  }
  return text.empty() ? text : text + "\n";
}

Json constraint_json(const import::Constraint& line) {
  const auto guess_json = [](const import::Guess& guess) {
    return Json{
        {"pasted", guess.pasted}, {"restored", guess.restored}, {"confirmed", guess.confirmed}};
  };
  return {{"text", line.text},
          {"read_as", or_null(line.read_as)},
          {"guesses", transformed(line.guesses, guess_json)},
          {"inferred", line.inferred},
          {"contradicted", line.contradicted},
          {"restates", line.restates.empty() ? Json() : Json(line.restates)}};
}

std::optional<std::string> in_place_name(const problem::Problem& problem) {
  const auto* function = std::get_if<problem::Function>(&problem.kind);
  if (function == nullptr || !function->in_place) return std::nullopt;
  return function->method().parameters.at(*function->in_place).name;
}

}  // namespace

std::string import_text(const import::ImportedProblem& imported, const problem::Problem& problem,
                        const Invocation& next, const Style& style) {
  std::string text = fmt::format("{} {} with {}\n\n", style.green("Created"), problem.name,
                                 counted(imported.binding.examples.size(), "example"));
  text += field("manifest", printable(display_path(problem.manifest)), style);
  text += field("cases", printable(display_path(problem.save_folder)), style);
  text += field("starter",
                printable(fmt::format("{}, in {}, to fill in", next.file, imported.language->name)),
                style);
  text += field("signature", import::spell(imported.binding.signature), style);
  if (const auto name = in_place_name(problem))
    text += field("answer", *name + ", in place", style);
  text += field("compare", import::spell(imported.comparison), style);
  text += "\n" + readings_text(imported.constraints, style) + "\n" + caveats(imported, problem);
  return text + "Next: " + next.command("submit") + "\n";
}

std::string import_json(const import::ImportedProblem& imported, const problem::Problem& problem) {
  return document({{"problem", problem.name},
                   {"folder", problem.folder.string()},
                   {"signature", import::spell(imported.binding.signature)},
                   {"examples", imported.binding.examples.size()},
                   {"skipped_examples", imported.binding.skipped},
                   {"constraints", transformed(imported.constraints.lines, constraint_json)},
                   {"unenforced", problem.unenforced},
                   {"assumed", problem.domain->assumptions},
                   {"compare", import::spell(imported.comparison)},
                   {"checker", or_null(checker_to_write(problem))},
                   {"other_answer", or_null(imported.other_answer)},
                   {"in_place", or_null(in_place_name(problem))},
                   {"can_generate", !imported.constraints.why_cannot_generate},
                   {"obstacle", or_null(imported.constraints.why_cannot_generate)},
                   {"language", imported.language->name},
                   {"starter", (problem.folder / imported.starter_name()).string()}});
}

}  // namespace judge::report
