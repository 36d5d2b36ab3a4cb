// The same problems and expectations for every bundled language that has a driver, and for C++.

#include <algorithm>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "judge/base/text.h"
#include "judge/base/vectors.h"
#include "judge/e2e/harness.h"
#include "judge/problem/yaml_entry.h"

namespace judge::e2e {
namespace {

struct DrivenLanguage {
  std::string code;
  std::string fixtures;  ///< The code of the row that it is like, or else its own.
};

void PrintTo(const DrivenLanguage& language, std::ostream* out) { *out << language.code; }

std::vector<DrivenLanguage> driven_languages() {
  std::vector<DrivenLanguage> found{{"cpp", "cpp"}};
  const problem::YamlEntry table = problem::read_yaml(in_checkout("judge/runtime/languages.yaml"));
  for (const problem::YamlEntry& row : table.members()) {
    const problem::YamlEntry* like = row.find("like");
    const problem::YamlEntry& original = like != nullptr ? *table.find(like->text()) : row;
    if (row.find("driver") != nullptr || original.find("driver") != nullptr) {
      found.push_back({row.key, original.key});
    }
  }
  return found;
}

class Conformance : public testing::TestWithParam<DrivenLanguage> {
 protected:
  void SetUp() override {
    fs::copy(fixture("conformance"), work.path(), fs::copy_options::recursive);
    ASSERT_FALSE(solution("calls").empty() || solution("sum").empty())
        << "add solutions in judge/e2e/fixtures/conformance/" << GetParam().fixtures;
  }

  /// Empty if the language has none.
  std::string solution(std::string_view stem, const std::string& code = GetParam().fixtures) const {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(work.path() / code, absent)) {
      const fs::path& file = entry.path();
      if (file.stem() == stem) return file.lexically_relative(work.path());
    }
    return "";
  }

  Json command(const std::string& name, const std::string& problem, const Words& options) const {
    const DrivenLanguage& language = GetParam();
    Words words{name, problem, solution(problem == "sum" ? "sum" : "calls")};
    if (language.code != language.fixtures) words = words + Words{"--compiler", language.code};
    return work.json(words + options);
  }

  void expect_examples_pass(const std::string& problem, const std::string& file, int count) const {
    const Json result = command("submit", problem,
                                {"--all", "--case", fmt::format("testcases/{}/{}", problem, file)});
    EXPECT_EQ(result.value("verdict", ""), "AC") << result;
    EXPECT_EQ(result.value("suite_size", 0), count) << result;
    EXPECT_TRUE(result.value("answers_checked", false)) << result;
  }

  /// Calls one method of the design class, with a number.
  Json call(std::string_view method) const {
    return command("run", "values",
                   {"--input", fmt::format("[\"Values\",\"{}\"]\n[[0,\"\"],[5]]", method)});
  }

  /// Enough trials for many batches, each compared with C++.
  void expect_stress_passes(const std::string& problem, std::string_view stem, int trials) const {
    const Json result = command(
        "stress", problem,
        {"--oracle", solution(stem, "cpp"), "--cases", std::to_string(trials), "--seed", "1"});
    EXPECT_EQ(result.value("verdict", ""), "AC") << result;
    EXPECT_EQ(result.value("cases_run", 0), trials) << result;
    EXPECT_EQ(result["notes"], Json::array()) << result;
  }

  Workspace work;
};

TEST_P(Conformance, ADesignClassTakesAndReturnsEveryType) {
  expect_examples_pass("values", "examples.txt", 11);
}

TEST_P(Conformance, AFunctionReturnsItsAnswerOrWorksInPlace) {
  expect_examples_pass("total", "examples.txt", 1);
  expect_examples_pass("keep-even", "examples.txt", 2);
  expect_examples_pass("reverse-chars", "examples.txt", 1);
}

TEST_P(Conformance, PrintsAreShownApartFromTheAnswer) {
  const Json result = call("chatter");
  EXPECT_EQ(result["output"], Json::parse("[null,5]")) << result;
  EXPECT_THAT(result.value("prints", ""),
              testing::AllOf(testing::HasSubstr("out 5"), testing::HasSubstr("err 5")));
}

TEST_P(Conformance, ACrashHasItsLine) {
  const std::string source = work.read(solution("calls"));
  const auto line = 1 + std::ranges::count(source.substr(0, source.find("crashes here")), '\n');
  const Json result = call("crash");
  ASSERT_EQ(result.value("verdict", ""), "RE") << result;
  EXPECT_EQ(result["failure"]["line"], line) << result;
}

TEST_P(Conformance, AReturnedListWithACycleIsWrong) {
  const Json result = call("loop");
  ASSERT_EQ(result.value("verdict", ""), "WA") << result;
  EXPECT_EQ(result["failure"]["message"], "the returned list has a cycle");
}

TEST_P(Conformance, AFunctionAnswersManyBatches) { expect_stress_passes("total", "calls", 5000); }

TEST_P(Conformance, AProgramReadsStandardInput) {
  expect_examples_pass("sum", "example-1.in", 1);
  expect_stress_passes("sum", "sum", 20);
}

INSTANTIATE_TEST_SUITE_P(Languages, Conformance, testing::ValuesIn(driven_languages()),
                         [](const auto& one) { return one.param.code; });

}  // namespace
}  // namespace judge::e2e
