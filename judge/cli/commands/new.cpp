#include <utility>

#include <fmt/core.h>

#include "judge/cli/context.h"
#include "judge/grade/case_judge.h"
#include "judge/import/completion.h"
#include "judge/import/imported_problem.h"
#include "judge/import/valid_answers.h"
#include "judge/report/import_report.h"
#include "judge/run/quote.h"

namespace judge::cli {
namespace {

const Option name_argument{"NAME", "", "The new problem's name", Option::Required};
const Option statement_option{"--statement", "FILE", "As text or HTML; - is standard input",
                              Option::Required};
const Option starter_option{"--starter", "FILE",
                            "For a function: the site's starter or your own solution, in C++, "
                            "Python, Java, JavaScript, Go or Rust"};
const Option reference_option{"--reference", "FILE",
                              "A trusted solution, to answer the generated cases"};

/// A trusted solution that answers an example otherwise shows that several answers are valid. One
/// that fails in any other way is left for `submit` to report.
void learn_from_reference(Context& context, const import::InputFile& reference,
                          import::ImportedProblem& imported) {
  if (imported.contest || imported.comparison.any_valid ||
      !import::may_have_several_answers(imported.statement, imported.binding)) {
    return;
  }
  import::ImportedProblem lenient = imported;
  lenient.comparison =
      import::with_any_valid(imported.comparison, imported.statement, imported.binding);
  const CacheScratchFolder root;
  const auto [task, services] =
      context.open_task(import::write_problem(lenient, root.path(), "trial", reference));
  const compile::Build build =
      services.builder->build(compile::read_source(*task.problem.reference), task.flavour());
  if (!build.program) return;
  grade::CaseJudge judge(task, services, *build.program);
  for (const suite::Test& example : suite::stored_suite(task).tests) {
    const grade::Outcome outcome = judge.judge_case(example, task.trusted_limits());
    if (outcome.verdict != Verdict::AC) return;
    if (outcome.comparison != check::Assessment::Differs || lenient.other_answer) continue;
    lenient.other_answer = fmt::format("the reference answers {} where an example has {}",
                                       run::quote_answer(task.problem, *outcome.answer),
                                       run::quote_answer(task.problem, *example.expected));
  }
  if (lenient.other_answer) imported = std::move(lenient);
}

Exit create(Context& context) {
  const Arguments& arguments = context.arguments();
  bool input_is_taken = false;
  const auto read = [&](const Option& option, SizeLimit limit) {
    const fs::path file = *arguments.text(option);
    if (file == "-" && std::exchange(input_is_taken, true)) {
      throw UserError("only one file can come from standard input");
    }
    return import::InputFile{read_text(file, limit), file};
  };
  std::optional<import::InputFile> starter;
  if (arguments.has(starter_option)) starter = read(starter_option, source_limit);
  std::optional<import::InputFile> reference;
  if (arguments.has(reference_option)) reference = read(reference_option, source_limit);
  const import::InputFile statement = read(statement_option, import::statement_limit);
  import::ImportedProblem imported =
      starter ? import::import_problem(statement, *starter) : import::import_problem(statement);
  if (reference) learn_from_reference(context, *reference, imported);
  const fs::path root = context.catalog().writable_root();
  const std::string name = *arguments.text(name_argument);
  const auto incomplete = imported.contest ? import::find_incomplete(root, name) : std::nullopt;
  const problem::Problem problem = incomplete
                                       ? import::complete_problem(imported, *incomplete, reference)
                                       : import::write_problem(imported, root, name, reference);
  if (incomplete) imported.contest->completes_problem = true;

  report::Invocation next = context.invocation(problem);
  if (incomplete) next.problem = name;
  next.file = starter ? starter->file.string() : "mine.cpp";
  if (!imported.contest) next.file = display_path(problem.folder / imported.starter_name());
  context.print(context.json() ? report::import_json(imported, problem)
                               : report::import_text(imported, problem, next, context.style()));
  return Exit::Fine;
}

}  // namespace

const Command new_command{"new",
                          "Make a problem from a pasted statement",
                          "new two-sum --statement statement.txt --starter starter.cpp",
                          {name_argument, statement_option, starter_option, reference_option},
                          create};

}  // namespace judge::cli
