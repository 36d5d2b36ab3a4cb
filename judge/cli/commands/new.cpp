#include <utility>

#include "judge/cli/context.h"
#include "judge/import/imported_problem.h"
#include "judge/report/import_report.h"

namespace judge::cli {
namespace {

const Option name_argument{"NAME", "", "The new problem's name", Option::Required};
const Option statement_option{"--statement", "FILE", "As text or HTML; - is standard input",
                              Option::Required};
const Option starter_option{
    "--starter", "FILE",
    "The site's starter or your own solution, in C++, Python, Java, JavaScript, Go or Rust",
    Option::Required};
const Option reference_option{"--reference", "FILE",
                              "A trusted solution, to answer the generated cases"};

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
  const import::InputFile starter = read(starter_option, source_limit);
  std::optional<import::InputFile> reference;
  if (arguments.has(reference_option)) reference = read(reference_option, source_limit);
  const import::ImportedProblem imported =
      import::import_problem(read(statement_option, import::statement_limit), starter);
  const problem::Problem problem = import::write_problem(
      imported, context.catalog().writable_root(), *arguments.text(name_argument), reference);

  report::Invocation next = context.invocation(problem);
  next.file = display_path(problem.folder / imported.starter_name());
  context.print(context.json() ? report::import_json(imported, problem)
                               : report::import_text(imported, problem, next, context.style()));
  return Exit::Fine;
}

}  // namespace

const Command new_command{"new",
                          "Make a problem from a pasted statement and its starter",
                          "new two-sum --statement statement.txt --starter starter.cpp",
                          {name_argument, statement_option, starter_option, reference_option},
                          create};

}  // namespace judge::cli
