#include <algorithm>

#include "judge/cli/context.h"
#include "judge/report/json.h"
#include "judge/suite/validators.h"

namespace judge::cli {
namespace {

const Option case_files_argument{"FILE", "", "By default the problem's own; - is standard input",
                                 Option::Any};

Exit validate(Context& context) {
  problem::Problem problem = context.load_problem();
  suite::InputValidators validators(problem, context.services_for(problem));
  std::ranges::copy(validators.skipped(), std::back_inserter(problem.unenforced));
  const std::vector<std::string> named = context.arguments().texts(case_files_argument);
  const std::vector<fs::path> files = named.empty()
                                          ? problem::case_files(problem)
                                          : std::vector<fs::path>(named.begin(), named.end());
  std::vector<report::CheckedCase> cases;
  for (const fs::path& file : files) {
    problem.format->read(problem, file, [&](problem::Case written) {
      std::optional<std::string> complaint = problem.domain->validate(written.input);
      if (!complaint) complaint = validators.complaint(written.input, file);
      written.expected.reset();
      if (!context.json()) written.input.clear();  // The text does not show it.
      cases.push_back({std::move(written), std::move(complaint)});
    });
  }
  if (cases.empty())
    throw UserError("there are no cases to validate", {files.size() == 1 ? files.front() : ""});
  context.print(context.json() ? report::validation_json(problem, cases)
                               : report::validation_text(problem, cases, context.style()));
  return report::count_invalid(cases) == 0 ? Exit::Fine : Exit::SolutionAtFault;
}

}  // namespace

const Command validate_command{"validate",
                               "Check cases against a problem's constraints",
                               "validate dungeon-game cases.txt",
                               {problem_argument, case_files_argument},
                               validate};

}  // namespace judge::cli
