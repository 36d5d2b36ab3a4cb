#include <gmock/gmock.h>

#include "judge/base/text.h"
#include "judge/import/imported_problem.h"

namespace judge::import {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// A statement with one example.
ImportedProblem imported_from(const std::string& starter, const std::string& prose,
                              const std::string& example, const std::string& constraints) {
  const std::string text =
      prose + "\n\nExample 1:\n\nInput: " + example + "\n\nConstraints:\n\n" + constraints + "\n";
  return import_problem({text, "statement.txt"}, {starter, "starter.cpp"});
}

std::string lines_of(const ImportedProblem& made) {
  std::vector<std::string> texts;
  texts.reserve(made.constraints.lines.size());
  for (const Constraint& line : made.constraints.lines) texts.push_back(line.text);
  return join(texts, "; ");
}

constexpr const char* sum = "long long sum(vector<int>& a, int n, long long k)";
constexpr const char* sum_example = "a = [1,2,3,4,5,6], n = 3, k = 5\nOutput: 3";

TEST(Import, RestoresPowersAndLeavesPlainNumbers) {
  const std::pair<const char*, const char*> table[] = {
      {"1 <= a.length <= 5 * 104", "1 <= a.length <= 5 * 10^4"},
      {"-109 <= a[i] <= 109 + 7", "-10^9 <= a[i] <= 10^9 + 7"},
      {"-231 <= n <= 231 - 1", "-2^31 <= n <= 2^31 - 1"},
      {"0 <= a[i] < 216", "0 <= a[i] < 2^16"},
      {"1 <= k <= 1015", "1 <= k <= 10^15"},
      {"1 <= k <= 10⁵", "1 <= k <= 10^5"},
      {"1 <= n <= k <= n2", "1 <= n <= k <= n^2"},
      {"1 <= k <= 2n", "1 <= k <= 2^n"},
      {"a.length == 2n", "a.length == 2 * n"},
      {"1 <= n <= 1015", nullptr},
      {"1 <= a.length <= 216", nullptr},
      {"0 <= a[i] <= 255", nullptr},
      {"1 <= n, k <= 250", nullptr},
      {"-100 <= n <= 1000", nullptr},
      {"1 <= n <= 1024", nullptr},
      {"1 <= n <= 26", nullptr},
      {"1 <= k <= 2 * 10^5", nullptr},
  };
  for (const auto& [pasted, wanted] : table) {
    EXPECT_EQ(lines_of(imported_from(sum, "Add.", sum_example, pasted)), wanted ? wanted : pasted);
  }
}

TEST(Import, ExamplesDecideBetweenReadings) {
  const auto guess = [](const char* value, const char* line) {
    const std::string example = std::string("n = ") + value + "\nOutput: 1";
    const Constraint read =
        imported_from("int f(int n)", "Go.", example, line).constraints.lines.at(0);
    return read.text + " | " + spell(read.guesses);
  };
  EXPECT_EQ(guess("7", "1 <= n <= 104"), "1 <= n <= 10^4 | 104 as 10^4");
  EXPECT_EQ(guess("700", "1 <= n <= 104"),
            "1 <= n <= 10^4 | 104 as 10^4 (confirmed by the examples)");
  EXPECT_EQ(guess("200", "104 <= n <= 90000"), "104 <= n <= 90000 | ");
  EXPECT_EQ(guess("100", "97 <= n <= 108"), "97 <= n <= 108 | ");
  EXPECT_EQ(guess("200", "1 <= n <= 28"), "1 <= n <= 2^8 | 28 as 2^8 (confirmed by the examples)");
}

TEST(Import, MendsAMisspelledParameter) {
  const ImportedProblem made = imported_from("int f(vector<int>& prices)", "Buy.",
                                             "prices = [1]\nOutput: 1", "1 <= prces.length <= 105");
  EXPECT_EQ(lines_of(made), "1 <= prices.length <= 10^5");
  EXPECT_EQ(spell(made.constraints.lines.at(0).guesses), "prces as prices, 105 as 10^5");
}

TEST(Import, HtmlKeepsItsPowersAndItsRealNumbers) {
  const char* html =
      "<style>p {}</style><p>Count.</p><pre><b>Input:</b> s = &quot;a  &lt;b&quot;, k = 1\n"
      "<b>Output:</b> 2</pre><p><b>Constraints:</b></p><ul><li><code>1 &lt;= s.length &lt;=\n"
      "10<sup>5</sup></code></li><li><p>1&nbsp;&lt;= k &lt;= 104</p></li></ul><p>Follow up: "
      "why?</p>";
  const ImportedProblem made = import_problem({html}, {"int f(string s, int k)"});
  EXPECT_EQ(lines_of(made),
            "1 <= s.length <= 10^5; 1 <= k <= 104; s consists of lowercase letters, ' ', '<'");
  EXPECT_EQ(made.binding.examples.at(0).input, (gen::Input{"a  <b", 1}));
}

TEST(Import, AddsWhatOnlyTheProseSaysUnlessExamplesDeny) {
  const auto with = [](const char* prose, const char* values) {
    return lines_of(imported_from("int f(vector<int>& a)", prose,
                                  std::string("a = ") + values + "\nOutput: 1", "0 <= a[i] <= 9"));
  };
  EXPECT_EQ(with("You are given a sorted array a of length n.", "[1,2]"),
            "n == a.length; 0 <= a[i] <= 9; a is sorted");
  EXPECT_EQ(with("You are given a sorted array a.", "[2,1]"), "0 <= a[i] <= 9");
  EXPECT_EQ(with("Given an array a of distinct integers, count.", "[2,1]"),
            "0 <= a[i] <= 9; all values of a are unique");
  EXPECT_EQ(with("Given an unsorted array a, return it sorted.", "[1,2]"), "0 <= a[i] <= 9");
}

TEST(Import, EnforcesWhatTheProseSaysOfAString) {
  const auto with = [](const char* prose, const char* value) {
    return lines_of(imported_from("int f(string s)", prose,
                                  std::string("s = ") + value + "\nOutput: 1", "s.length <= 9"));
  };
  EXPECT_EQ(with("Given a palindromic string of small letters s, cut it.", R"("aba")"),
            "s.length <= 9; s is a palindrome; s consists of lowercase letters");
  EXPECT_EQ(with("You are given a string s of even length.", R"("ab")"),
            "s.length <= 9; s.length is even; s consists of lowercase letters");
  EXPECT_EQ(with("You are given a string s of distinct letters.", R"("ab")"),
            "s.length <= 9; all characters of s are unique; s consists of lowercase letters");
}

TEST(Import, TakesTheShapeOfARowFromTheProse) {
  const auto with = [](const char* prose) {
    return lines_of(imported_from("int f(vector<vector<int>>& a)", prose, "a = [[1,2]]\nOutput: 1",
                                  "a.length <= 9"));
  };
  EXPECT_EQ(with("Each item of a is of the form [x, y]."), "a[i] = [x, y]; a.length <= 9");
  EXPECT_EQ(with("Here a[i] is in the form [x, y]."), "a[i] = [x, y]; a.length <= 9");
  EXPECT_EQ(with("Take a. Each item in the list is of the form [x, y]."),
            "a[i] = [x, y]; a.length <= 9");
  EXPECT_EQ(with("Take an array a of size n x 2."),
            "a[i].length == 2; n == a.length; a.length <= 9");
}

TEST(Import, ListsPromisesButNotRulesOfTheGame) {
  const auto promises = [](const char* prose) {
    return imported_from("int f(vector<int>& a, vector<int>& b)", prose,
                         "a = [2,0], b = [0,1]\nOutput: 1", "0 <= a[i], b[i] <= 9")
        .constraints.promises;
  };
  for (const char* prose : {
           "The tests are designed so that a winner exists.",
           "The sum will fit in a 32-bit integer.",
           "All intermediate values are small.",
           "There are exactly two peaks in a.",
           "No two guests have the same seat.",
           "There will be no empty shelf.",
           "The pair will always represent a real place.",
           "Here b is the preorder traversal of some heap.",
           "You are given two arrays a and b, sorted in non-decreasing order.",
       }) {
    EXPECT_THAT(promises(prose), ElementsAre(prose));
  }
  for (const char* prose : {
           "If the result does not fit in a 32-bit integer, return 0.",
           "Seat them so that no two guests have the same seat.",
           "Assume that both play optimally.",
           "You are given a permutation b.",
       }) {
    EXPECT_THAT(promises(prose), ElementsAre()) << prose;
  }
}

TEST(Import, DetectsTheComparison) {
  const char* const table[][4] = {
      {"vector<int>", "You may return the answer in any order.", "[1]", "any_order"},
      {"vector<int>", "Use the tiles in any order.", "[1]", "exact"},
      {"int", "Pick in any order, and return the best.", "1", "exact"},
      {"vector<vector<int>>", "Return all unique triplets in any order.", "[[1]]",
       "any_order_nested"},
      {"vector<vector<int>>", "Return the paths in any order.", "[[1]]", "any_order"},
      {"vector<int>", "Return the values with any order you want.", "[1]", "any_order"},
      {"vector<int>", "Return the values in no particular order.", "[1]", "any_order"},
      {"vector<int>", "Return the values. Any order is accepted.", "[1]", "any_order"},
      {"vector<int>", "The order of the result is irrelevant.", "[1]", "any_order"},
      {"vector<int>", "你可以按 任意 顺序 返回答案。", "[1]", "any_order"},
      {"vector<int>", "Paint with any order you want. Return the colours.", "[1]", "exact"},
      {"vector<vector<int>>",
       "Return a 2D array representing any matrix that fulfills the requirements.", "[[1]]",
       "any_valid"},
      {"vector<int>", "Your task is to construct any list with this sum.", "[1]", "any_valid"},
      {"vector<int>", "If there are multiple valid answers, any will do.", "[1]", "any_valid"},
      {"int", "Return the cost. If several solutions tie, consider any of them.", "1", "exact"},
      {"string", "如果有多个答案，返回 任意一个 即可。", "\"a\"", "any_valid"},
      {"string", "If there are multiple answers, return the least of any.", "\"a\"", "exact"},
      {"vector<int>", "Return the largest sums of any path that fulfills the rule.", "[1]",
       "exact"},
      {"vector<int>", "If you cannot find any pair, return an empty list.", "[1]", "exact"},
      {"double", "Answers within 10-3 of the truth pass.", "0.50000", "float (1e-3)"},
      {"string", "If there are several, return any of them.", "\"a\"", "any_valid"},
      {"string", "If there are several, return the first.", "\"a\"", "exact"},
      {"vector<int>", "Return the parts in any order.", "[1,4]\n[4,1] is also accepted.",
       "any_order"},
      {"vector<int>", "Return the parts in any order.", "[1,4]\n[2,3] is also accepted.",
       "[any_valid, any_order]"},
  };
  for (const auto& [result, prose, answer, wanted] : table) {
    const ImportedProblem made =
        imported_from(std::string(result) + " f(int n)", prose,
                      std::string("n = 1\nOutput: ") + answer, "1 <= n <= 9");
    EXPECT_EQ(spell(made.comparison), wanted) << prose;
  }
}

TEST(Import, FindsTheConstraintsAmongHints) {
  const std::string example = "示例 1：\n\n输入：n = 1\n输出：[1]\n\n";
  const std::string header =
      "题目描述\n12. 数一数\n中等\n相关标签\n提示\n若 n >= 1，按任意顺序返回。\n\n";
  const std::string pages[] = {
      header + example + "提示：\n\n1 <= n <= 9\n面试中遇到过这道题?\n提示 1\nn <= 3 时很容易",
      header + example + "提示\n\n1 <= n <= 9\n",
      "12. 数一数\n提示\n按任意顺序返回。\n\n" + example + "注意：\n\n1 <= n <= 9\n",
      "12. 数一数\n按任意顺序返回。\n\n限制：\n1 <= n <= 9\n\n" + example + "提示：想一想\n",
  };
  for (const std::string& page : pages) {
    const ImportedProblem made = import_problem({page}, {"vector<int> f(int n)"});
    EXPECT_EQ(lines_of(made), "1 <= n <= 9") << page;
    EXPECT_EQ(spell(made.comparison), "any_order") << page;
    EXPECT_EQ(made.statement.number, "12") << page;
  }
}

TEST(Import, ExamplesMayBeTypeset) {
  const ImportedProblem made =
      imported_from("string f(int n)", "Go.", "n = −1\nOutput: “a–b” as shown", "n <= 9");
  EXPECT_EQ(made.binding.examples.at(0).input, gen::Input{-1});
  EXPECT_EQ(made.binding.examples.at(0).expected, gen::Value("a–b"));
}

TEST(Import, TheStarterMayBeASolutionWithItsOwnNames) {
  const char* solution = R"(
    class Solution {
     public:
      int gcd(int x, int y) { return 0; }
      bool check(vector<int>& v) { return true; }
      int keep(vector<int>& v, int depth = 0) { return 0; }
    };)";
  const ImportedProblem made =
      imported_from(solution, "Shorten it.", "nums = [1,1,2]\nOutput: 2, nums = [1,2,_]",
                    "1 <= nums.length <= 9");
  EXPECT_EQ(spell(made.binding.signature), "int keep(vector<int>& nums)");
  EXPECT_EQ(made.binding.in_place, 0);
}

TEST(Import, RefusalsNameTheCause) {
  EXPECT_THAT([] { import_problem({"Just words."}, {sum}); },
              ThrowsMessage<UserError>(HasSubstr("has no example")));
  EXPECT_THAT([] { imported_from("int f(Node* root)", "", "root = [1]\nOutput: 1", ""); },
              ThrowsMessage<UserError>(HasSubstr("Node variants")));
  EXPECT_THAT([] { imported_from("bool f(int a)", "", "a = 1, b = 0\nOutput: true", ""); },
              ThrowsMessage<UserError>(HasSubstr("takes 1 argument, but is given 2")));
}

TEST(Import, WritesAFolderThatLoadsWithTheUsersTextIntact) {
  const std::string odd = "'x': {the moon} # is [full]";
  const std::string promise = "It is guaranteed that: \"one\" exists.";
  const ImportedProblem made = imported_from("int f(int n)", "12. Odd: A #1 Title\n" + promise,
                                             "n = 50\nOutput: 1", "1 <= n <= 105\nn <= 20\n" + odd);
  const ScratchFolder root;
  const problem::Problem written =
      write_problem(made, root.path(), "odd", InputFile{"int x;", "a b.cpp"});
  EXPECT_EQ(written.title, "Odd: A #1 Title");
  EXPECT_THAT(written.aliases, ElementsAre("12"));
  EXPECT_THAT(written.unenforced, ElementsAre("n <= 20", promise, odd));
  EXPECT_EQ(read_text(*written.reference, source_limit), "int x;");
  EXPECT_THAT(read_text(written.manifest, manifest_limit), HasSubstr("# guessed 105 as 10^5"));
  EXPECT_EQ(problem::read_cases(written, problem::case_files(written).at(0)).at(0).expected, 1);

  for (const char* name : {"odd", "", "..", "../x", "a/b", "/x", ".hidden", "a\nb"}) {
    EXPECT_THROW(write_problem(made, root.path(), name, {}), UserError) << name;
  }
  EXPECT_EQ(std::distance(fs::recursive_directory_iterator(root.path()), {}), 10);
}

TEST(Import, LeavesNothingBehindWhenItCannotFinish) {
  const ScratchFolder root;
  write_atomically(root.path() / "problems", "a file in the way");
  const ImportedProblem made = imported_from(sum, "Add.", sum_example, "1 <= n <= 9");
  EXPECT_THROW(write_problem(made, root.path(), "sum", {}), UserError);
  EXPECT_FALSE(fs::exists(root.path() / "testcases" / "sum"));
}

TEST(Import, DesignClassesRoundTrip) {
  const ImportedProblem made =
      imported_from("class Tally { public: Tally() {} int add(int x) {} };", "Count.",
                    "\n[\"Tally\",\"add\"]\n[[],[1]]\nOutput\n[null,1]", "1 <= x <= 9");
  const ScratchFolder root;
  const problem::Problem written = write_problem(made, root.path(), "tally", {});
  EXPECT_EQ(spell(std::get<problem::DesignClass>(written.kind).signature),
            "class Tally {\n  Tally();\n  int add(int x);\n};");
}

}  // namespace
}  // namespace judge::import
