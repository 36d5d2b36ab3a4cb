#include "judge/cli/counterexample.h"

#include "judge/report/stress_report.h"

namespace judge::cli {

Options counterexample_options() {
  return Options{{"--oracle", "FILE", "Your own brute force, in place of the problem's oracle"},
                 {"--save", "", "Add the failing input to the problem's cases"}} +
         running_options();
}

Exit present(Context& context, const grade::Court& court, stress::Result result) {
  if (context.arguments().has("--save")) stress::save(court.problem(), result);
  context.print(context.json() ? report::stress_json(court, result)
                               : report::stress_text(context.page(court), result));
  return exit_for(result.verdict);
}

}  // namespace judge::cli
