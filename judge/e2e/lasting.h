#pragma once

// For tests of lasting processes, in any language.

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "judge/base/vectors.h"
#include "judge/e2e/harness.h"
#include "judge/run/reused_program.h"

namespace judge::e2e {

inline constexpr run::RunLimits lasting_limits{std::chrono::seconds(5), 256_MiB, 8_MiB};

inline run::Services text_services() { return {{.kind = problem::StandardInput{}}, {}}; }

/// A program that reads standard input. Its language is that of `name`.
inline compile::Program whole_program(const std::string& name, std::string_view text) {
  const Workspace folder;
  return text_services().builder->build_trusted(folder.path() / folder.write(name, text),
                                                "program");
}

/// What one lasting process prints for each input, as far as it lives. A status other than 0
/// follows the output.
inline Words lasting_outputs(const compile::Program& program, const Words& inputs) {
  Words cases;
  for (const std::string& input : inputs) cases.push_back(run::encode_invocation({}, input));
  const run::Series series =
      run::LastingProcess(program).answer(cases, run::Isolation::Reset, lasting_limits, {});
  Words outputs;
  for (const std::string& answer : series.answers) {
    const run::ProgramExit exit = run::ProgramExit::decode(answer).value();
    outputs.emplace_back(exit.output);
    if (exit.status != 0) outputs.back() += "status " + std::to_string(exit.status);
  }
  return outputs;
}

/// Expects one process to answer all the inputs, twice over, as fresh processes do.
inline void expect_fresh_cases(const compile::Program& program, const Words& inputs) {
  const std::unique_ptr<run::Runner> runner = run::make_sandboxed_runner(program);
  Words fresh;
  for (const std::string& input : inputs) {
    const run::Execution run = runner->run(run::encode_text(input), lasting_limits);
    ASSERT_NE(run.answered(), nullptr) << run.failure().message << run.prints;
    fresh.emplace_back(run::text_of(run.answered()->answer));
  }
  EXPECT_EQ(lasting_outputs(program, inputs + inputs), fresh + fresh);
}

}  // namespace judge::e2e
