#include "judge/problem/manifest.h"

#include <gmock/gmock.h>

#include "judge/problem/cases.h"
#include "judge/problem/catalog.h"

namespace judge::problem {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using testing::ThrowsMessage;
using enum Verdict;

constexpr const char* head = "format: 1\nsignature: int f(vector<vector<int>>& grid)\n";

class Manifest : public testing::Test {
 protected:
  fs::path add(const std::string& name, const std::string& text) {
    const fs::path folder = root_.path() / name;
    write_atomically(folder / "judge.yaml", text);
    write_atomically(folder / "solutions" / "good.cpp", "");
    return folder;
  }

  Problem load(const std::string& text) { return load_problem(add("problems/p", text)); }

  std::string complaint(const std::string& text) {
    try {
      load(text);
      return "loaded";
    } catch (const UserError& error) {
      return std::to_string(error.place().line) + ": " + error.what();
    }
  }

  ScratchFolder root_;
};

TEST_F(Manifest, ReadsEveryKey) {
  write_atomically(root_.path() / "problems/p/solutions/slow.py", "");
  write_atomically(root_.path() / "problems/p/solutions/stray.cpp", "");
  const Problem problem = load(R"(
format: 1
title: "Turn: Twice"
aliases: [7, turn]
signature: void turn(int k, vector<double>& a)
constraints:
  - 1 <= k <= 9
  - the moon is full
unenforced: [one answer]
other_names: rotate
limits: {time: 2s, total_time: 3s, memory: 64MiB, output: 1MiB}
compare: [any_order, float (1e-6)]
reference: good.cpp
oracle: {file: slow.py, while: k <= 3}
solutions:
  good.cpp: {default: AC, leetcode: WA and TLE}
  slow.py: TLE or MLE
)");
  EXPECT_EQ(problem.title, "Turn: Twice");
  EXPECT_THAT(problem.aliases, ElementsAre("7", "turn"));
  EXPECT_THAT(std::get<Function>(problem.kind).other_names, ElementsAre("rotate"));
  EXPECT_THAT(problem.unenforced, ElementsAre("one answer", "the moon is full"));
  EXPECT_EQ(std::get<Function>(problem.kind).in_place, 1);
  EXPECT_EQ(problem.limits.total_time, std::chrono::seconds(3));
  EXPECT_EQ(problem.limits.output, 1_MiB);
  EXPECT_EQ(problem.comparison.order, Comparison::Order::AnyOuter);
  EXPECT_EQ(problem.comparison.tolerance, 1e-6);
  EXPECT_EQ(problem.save_folder, root_.path() / "testcases/p");
  EXPECT_TRUE(problem.oracle->can_run({3, gen::Value::List{}}));
  EXPECT_FALSE(problem.oracle->can_run({4, gen::Value::List{}}));
  EXPECT_THAT(problem.warnings, ElementsAre(HasSubstr("stray.cpp")));

  const auto& good = problem.solutions.at(0).by_profile;
  EXPECT_TRUE(good.at("default").met_by({}));
  EXPECT_FALSE(good.at("default").met_by({WA}));
  EXPECT_TRUE(good.at("leetcode").met_by({WA, TLE}));
  EXPECT_FALSE(good.at("leetcode").met_by({WA}));
  const Expectation& slow = problem.solutions.at(1).by_profile.at("default");
  EXPECT_TRUE(slow.met_by({MLE}));
  EXPECT_FALSE(slow.met_by({}));
  EXPECT_FALSE(slow.met_by({TLE, RE}));
}

TEST_F(Manifest, ErrorsHaveLineAndCause) {
  const std::pair<std::string, const char*> table[] = {
      {"constrains: []", "3: unknown key 'constrains'; did you mean 'constraints'?"},
      {"limits:\n  memry: 1MiB", "4: unknown key 'memry'; did you mean 'memory'?"},
      {"title: a\ntitle: b", "4: the key 'title' is given twice"},
      {"limits: {time: 2}", "3: '2' is not a time with its unit"},
      {"title:\naliases: []", "3: 'title' needs a value"},
      {"reference: god.cpp", "3: there is no file 'god.cpp'"},
      {"solutions:\n  good.cpp: WA TLE", "4: 'WA TLE' is not a verdict"},
      {"compare: anyorder", "3: unknown comparison 'anyorder'; did you mean 'any_order'?"},
      {"compare: float (much)", "3: a tolerance is a number"},
      {"in_place: grd", "3: f has no parameter 'grd'"},
      {"input: []", "3: give 'signature' or 'input', not both"},
      {"constraints:\n\t- n <= 3", "4: YAML does not allow tabs"},
      {"constraints:\n  - one of: a, b",
       "4: 'constraints' takes text, but YAML reads this as a map; put it in quotes: \"one of: a, "
       "b\""},
      {"constraints:\n  - 'a' <= c <= 'z'\n  - n <= 3",
       "4: this is not valid YAML; if it is text, put"},
      {"constraints:\n  - [a, b] is a range\n  - n <= 3",
       "4: this is not valid YAML; if it is text, put"},
      {"constraints:\n  - \"ab is open\n  - n <= 3\ntitle: x\n",
       "4: this is not valid YAML; if it is text, put"},
      {"title: Two: More",
       "3: this is not valid YAML; if it is text, put it in quotes: \"Two: More\""},
      {"---\ntitle: b", "4: a second YAML document"},
      {"title: " + std::string(70, '[') + std::string(70, ']'), "3: this nests deeper"},
      {"title: &a [*a]", "3: this nests deeper"},
      {"#" + std::string(1 << 20, 'x'), "0: the manifest is larger than the limit"},
  };
  for (const auto& [text, wanted] : table) EXPECT_THAT(complaint(head + text), StartsWith(wanted));
  EXPECT_THAT(complaint("format: 2\nfuture: key"), StartsWith("1: format 2 is newer"));
  EXPECT_THAT(complaint(""), StartsWith("1: 'format' is missing"));
  EXPECT_THAT(complaint("format: 1"), StartsWith("1: 'signature' is missing"));
  EXPECT_THAT(complaint("format: 1\nsignature: int f(Node* n)"),
              StartsWith("2: cannot tell which of the Node variants"));
}

TEST_F(Manifest, ARaggedGridIsAnErrorOnlyWhereRowsHaveOneLength) {
  const char* ragged = "Input: grid = [[1,2],\n  [3]]";
  const std::string constraints = std::string(head) + "constraints:\n  - ";
  const auto parse_under = [&](const char* constraint) {
    const Problem problem = load(constraints + constraint);
    return problem.format->parse(problem, ragged, "c");
  };
  EXPECT_EQ(parse_under("1 <= grid[i].length <= 2").size(), 1);
  try {
    parse_under("n == grid[i].length");
    FAIL() << "accepted";
  } catch (const UserError& error) {
    EXPECT_EQ(to_string(error.place()), "c:2:3");
    EXPECT_THAT(error.what(), HasSubstr("grid[1] has length 1, but grid[0] has length 2"));
  }
}

TEST_F(Manifest, TheCatalogFindsNamesAliasesAndFoldersPastBrokenProblems) {
  add("mine/problems/a-broken", "{{{");
  add("mine/problems/b-typo", std::string(head) + "aliases: [2]\ntitel: x");
  const fs::path mine = add("mine/problems/shared", std::string(head) + "aliases: [Own]");
  add("bundled/problems/shared", head);
  const fs::path bundled = add("bundled/problems/theirs", std::string(head) + "aliases: [174]");
  const fs::path loose = add("elsewhere", head);
  const Catalog catalog(root_.path() / "mine", root_.path() / "bundled", true);

  EXPECT_EQ(catalog.load("shared").folder, mine);
  EXPECT_EQ(catalog.load("own").save_folder, root_.path() / "mine/testcases/shared");
  EXPECT_EQ(catalog.load("174").folder, bundled);
  EXPECT_EQ(catalog.load("174").save_folder, data_home() / "testcases/theirs");
  EXPECT_EQ(catalog.load(loose.string() + "/").name, "elsewhere");
  EXPECT_EQ(catalog.folders().size(), 4);
  EXPECT_THAT([&] { catalog.load("2"); }, ThrowsMessage<UserError>(HasSubstr("'titel'")));
  EXPECT_THAT([&] { catalog.load("thiers"); },
              ThrowsMessage<UserError>(HasSubstr("did you mean 'theirs'?")));
}

}  // namespace
}  // namespace judge::problem
