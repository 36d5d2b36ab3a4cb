#pragma once

// For tests of what is particular to one language's driver.

#include <string>

#include <gmock/gmock.h>

#include "judge/e2e/lasting.h"
#include "judge/problem/manifest.h"

namespace judge::e2e {

/// A function problem named "p". At first it asks for twice its argument.
class PastedFunction : public testing::Test {
 protected:
  PastedFunction() { state("long long twice(int n)", "Input: n = 2\nOutput: 4\n"); }

  void state(const std::string& signature, std::string_view cases) const {
    work.add_problem("p", "signature: " + signature + "\nlimits: {time: 20s}\n", cases);
  }

  /// Judges only the stated cases.
  Json submit(const std::string& file, std::string_view source, const Words& options = {}) const {
    const Words cases{"--case", "testcases/p/examples.txt"};
    return work.json(Words{"submit", "p", work.write(file, source)} + cases + options);
  }

  /// What one lasting process answers when it is given `twice(2)` three times, as far as it lives.
  std::vector<gen::Value> lasting_answers(const std::string& file, std::string_view source) const {
    const run::Services services(problem::load_problem(work.path() / "problems/p"), {});
    const compile::Program program =
        services.builder->build_trusted(work.path() / work.write(file, source), "solution");
    const run::Series series = run::LastingProcess(program).answer(
        Words(3, run::encode_input({2})), run::Isolation::Reset, lasting_limits, {});
    EXPECT_FALSE(series.early_end);
    return transformed(series.answers, run::decode);
  }

  static void expect_accepted(const Json& result) {
    EXPECT_EQ(result.value("verdict", ""), "AC") << result;
  }

  /// A line of 0 is not checked.
  static void expect_failure(const Json& result, const std::string& verdict,
                             const std::string& words = "", int line = 0) {
    ASSERT_EQ(result.value("verdict", ""), verdict) << result;
    EXPECT_THAT(result.dump(), testing::HasSubstr(words));
    if (line != 0) {
      EXPECT_EQ(result["failure"]["line"], line) << result;
    }
  }

  Workspace work;
};

}  // namespace judge::e2e
