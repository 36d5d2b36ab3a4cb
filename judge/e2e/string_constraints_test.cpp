#include <string>

#include <gmock/gmock.h>

#include "judge/e2e/harness.h"

namespace judge::e2e {
namespace {

/// What `judge new` says of a statement about a string `s`, which becomes the problem "p".
Json import_string_problem(const Workspace& work, const std::string& prose,
                           const std::string& example, const std::string& constraints) {
  const std::string statement = prose + "\n\nExample 1:\n\nInput: s = \"" + example +
                                "\"\nOutput: 1\n\nConstraints:\n\n" + constraints + "\n";
  const std::string starter = "class Solution { public: int depth(string s) {} };";
  return work.json({"new", "p", "--statement", work.write("statement.txt", statement), "--starter",
                    work.write("starter.cpp", starter)});
}

std::string depth_solution(const std::string& on_closing) {
  return "class Solution { public: int depth(string s) { int d = 0, most = 0; for (char c : s) {"
         " if (c == '(') most = max(most, ++d); if (c == ')') " +
         on_closing + "; } return most; } };";
}

TEST(StringConstraints, AValidExpressionIsGuessedAndItsCounterexampleIsTheShortest) {
  const Workspace work;
  const Json made = import_string_problem(
      work, "How deep are the brackets of an arithmetic expression nested?", "2*(3+14)",
      "1 <= s.length <= 60\ns consists of digits, '+', '*', '(' and ')'.\ns is a valid "
      "expression.");
  EXPECT_EQ(made["constraints"].back()["restates"], "s is a valid expression.") << made;
  EXPECT_THAT(made["unenforced"], testing::IsEmpty());

  const Json result =
      work.json({"stress", "p", work.write("wrong.cpp", depth_solution("d += 0")), "--oracle",
                 work.write("right.cpp", depth_solution("--d")), "--cases", "5000", "--seed", "1"});
  EXPECT_THAT(result["failure"]["input"][0].get<std::string>(),
              testing::MatchesRegex(R"(\(0\)[*+]\(0\))"))
      << result;
}

TEST(StringConstraints, TheExamplesGiveAnAlphabetThatNoLineDoes) {
  const Workspace work;
  const Json made =
      import_string_problem(work, "Count the parts of a code.", "AB-12", "1 <= s.length <= 60");
  EXPECT_EQ(made["constraints"].back()["read_as"], "s[i] is one of '-', '0'..'9', 'A'..'Z'")
      << made;
  EXPECT_FALSE(made["constraints"].back()["restates"].is_null());
  EXPECT_THAT(made["assumed"], testing::IsEmpty());
}

TEST(StringConstraints, AnAlphabetThatAnExampleBreaksIsWidened) {
  const Workspace work;
  const Json made =
      import_string_problem(work, "Count the remarks.", "ab cd",
                            "1 <= s.length <= 60\ns consists of lowercase letters and '!'.");
  EXPECT_EQ(made["constraints"].back()["read_as"], "s[i] is one of ' ', '!', 'a'..'z'") << made;
}

}  // namespace
}  // namespace judge::e2e
