#include "judge/base/interrupt.h"
#include "judge/cli/context.h"
#include "judge/cli/counterexample.h"

namespace judge::cli {
namespace {

constexpr Duration usual_time = std::chrono::seconds(5);

Exit run_stress(Context& context) {
  const Interrupt interrupt;
  const grade::Court court = context.open_court();
  stress::Options options{.oracle = context.arguments().text("--oracle"),
                          .time = context.seconds(),
                          .cases = context.arguments().integer("--cases", 1),
                          .size = context.size(court.problem()),
                          .seed = context.seed(),
                          .stop = interrupt.token()};
  if (!options.time && !options.cases) options.time = usual_time;
  return present(context, court, stress::stress(court, context.read_solution(), options));
}

}  // namespace

Command stress_command() {
  return {"stress", "Find the smallest input on which a solution is wrong or crashes",
          "stress dungeon-game mine.cpp --seconds 10 --save",
          Options{problem_argument,
                  solution_argument,
                  {"--seconds", "S", "How long to search; by default 5, unless --cases is given"},
                  {"--cases", "N", "How many cases to try"},
                  size_option,
                  seed_option} +
              counterexample_options(),
          run_stress};
}

}  // namespace judge::cli
