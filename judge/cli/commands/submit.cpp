#include <future>

#include "judge/cli/context.h"
#include "judge/report/documents.h"
#include "judge/report/judgement_text.h"

namespace judge::cli {
namespace {

grade::Suite load_suite(const grade::Court& court, const std::optional<std::string>& case_file) {
  grade::Suite suite =
      case_file ? grade::suite_of(court, problem::read_cases(court.problem(), *case_file))
                : grade::standard_suite(court);
  grade::require_answers(court, suite);
  return suite;
}

Exit submit(Context& context) {
  const Arguments& arguments = context.arguments();
  const grade::Court court = context.open_court();
  const compile::Source source = context.read_solution();
  auto build = std::async(std::launch::async, [&] { return court.build(source); });
  const grade::Suite suite = load_suite(court, arguments.text("--case"));

  const grade::Judgement judgement = grade::grade(
      court, source, build.get(), suite, {.all = arguments.has("--all")}, grade::Detail::Causes);
  context.print(context.json() ? report::judgement_json(court, judgement)
                               : report::judgement_text(context.page(court), judgement));
  return exit_for(judgement.verdict);
}

}  // namespace

Command submit_command() {
  return {"submit", "Judge a solution on a problem's cases", "submit dungeon-game mine.cpp",
          Options{problem_argument,
                  solution_argument,
                  {"--all", "", "Go on past the first failing case"},
                  {"--case", "FILE", "Only the cases in this file; - is standard input"}} +
              running_options(),
          submit};
}

}  // namespace judge::cli
