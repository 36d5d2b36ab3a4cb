#include "judge/hunt/hunt.h"

#include "judge/base/interrupt.h"
#include "judge/cli/context.h"
#include "judge/report/hunt_report.h"

namespace judge::cli {
namespace {

constexpr Duration usual_hunt = std::chrono::seconds(10);

Exit run_hunt(Context& context) {
  const Interrupt interrupt;
  const grade::Court court = context.open_court();
  const hunt::Options options{
      .goal = context.arguments().has("--memory") ? hunt::Goal::Memory : hunt::Goal::Time,
      .time = context.seconds().value_or(usual_hunt),
      .seed = context.seed(),
      .stop = interrupt.token()};
  hunt::Result result = hunt::hunt(court, context.read_solution(), options);
  if (context.arguments().has("--save")) hunt::save(court.problem(), result);
  context.print(context.json() ? report::hunt_json(court, result)
                               : report::hunt_text(context.page(court), result));
  return exit_for(result.verdict);
}

}  // namespace

Command hunt_command() {
  return {"hunt", "Search for the legal input on which a solution is slowest",
          "hunt dungeon-game mine.cpp --seconds 30 --save",
          Options{problem_argument,
                  solution_argument,
                  {"--seconds", "S", "How long to take, once compiled; by default 10"},
                  {"--memory", "", "Search for the most memory instead"},
                  {"--seed", "N", "Where the search starts; by default a new seed"},
                  {"--save", "", "Add the worst input to the problem's cases"}} +
              running_options(),
          run_hunt};
}

}  // namespace judge::cli
