// How the importer reads what the grammar alone cannot: prose, unknown names and missing bounds.

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "generators/domain.h"
#include "judge/base/text.h"
#include "judge/base/vectors.h"
#include "judge/import/clauses.h"
#include "judge/import/imported_problem.h"
#include "judge/import/lists.h"
#include "judge/import/nearest_form.h"

namespace judge::import {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A function, with the input of its one example.
struct PastedFunction {
  std::string parameters;
  std::string input;

  ImportedProblem import(const std::string& prose, const std::string& constraints) const {
    return import_problem({prose + "\n\nExample 1:\n\nInput: " + input +
                           "\nOutput: 1\n\nConstraints:\n\n" + constraints + "\n"},
                          {"int f(" + parameters + ")"});
  }

  /// The lines, each after "? " if it is not enforced, and then the promises after "! ".
  std::string read(const std::string& prose, const std::string& constraints) const {
    const Constraints made = import(prose, constraints).constraints;
    const auto marked = [](const Constraint& line) {
      return (line.read_as ? "" : "? ") + line.text;
    };
    const auto listed = [](const std::string& promise) { return "! " + promise; };
    return join(transformed(made.lines, marked) + transformed(made.promises, listed), " | ");
  }
};

const PastedFunction list_and_key{"vector<int>& nums, int k", "nums = [1,2,4], k = 2"};
const PastedFunction two_lists{"vector<int>& xs, vector<int>& ys, int k",
                               "xs = [1,2,4], ys = [7], k = 2"};
const PastedFunction list_of_pairs{"vector<vector<int>>& links", "links = [[0,1],[1,2]]"};

TEST(Clauses, SplitWhereEachPartHoldsAlone) {
  const auto plainest = [](const char* text) {
    return transformed(split_clauses(text), [](const Clause& clause) { return clause[0]; });
  };
  EXPECT_THAT(plainest("Note that a is sorted, and is distinct. You may assume that k is odd"),
              ElementsAre("a is sorted", "a is distinct", "k is odd"));
  EXPECT_THAT(plainest("The tests are made so that a and b are long and that k is odd (i.e., 1)."),
              ElementsAre("a and b are long", "k is odd"));
  for (const char* whole : {"s consists of letters and digits that are odd",
                            "if k is odd, a is sorted and b is not", "s[i] is '.' or ';' here"}) {
    EXPECT_THAT(plainest(whole), ElementsAre(whole));
  }
}

TEST(Lists, EachItemEndsUpOnALineOfItsOwn) {
  EXPECT_EQ(flatten_list("k == 1 or,\nk == 2\n1 <=\n n\n"), "k == 1 or k == 2\n1 <= n\n");
  EXPECT_EQ(flatten_list("It is guaranteed that:\n  k is odd\n"), "k is odd\n");
  EXPECT_EQ(flatten_list("If k == 1:\n  a < 3\n  b < 4\nc < 5\n"),
            "If k == 1, a < 3\nIf k == 1, b < 4\nc < 5\n");
  EXPECT_EQ(flatten_list("s consists of:\n\ndigits, and\n'+'\n"), "s consists of digits and '+'\n");
}

TEST(ProsePromises, AreReadByTheGrammar) {
  EXPECT_EQ(list_and_key.read("You may assume that k is even and that nums is sorted.", "k < 9"),
            "k < 9 | k is even | nums is sorted.");
  EXPECT_EQ(list_and_key.read("It is guaranteed that k is even, and the moon is full.", "k < 9"),
            "k < 9 | k is even | ! It is guaranteed that k is even, and the moon is full.");
  const std::string half_guessed = "It is guaranteed that nums is a permutation; k is lucky.";
  EXPECT_THAT(
      PastedFunction(list_and_key.parameters, "nums = [2,1], k = 2").read(half_guessed, "k < 9"),
      HasSubstr("| ! " + half_guessed));
  EXPECT_EQ(list_and_key.read("It is guaranteed that k is odd.", "k < 9"),
            "k < 9 | ! It is guaranteed that k is odd.");
}

TEST(ProsePromises, AreListedOnceAtMost) {
  EXPECT_EQ(list_and_key.read("It is guaranteed that k exists in nums.", "k is in nums"),
            "k is in nums");
  EXPECT_EQ(list_and_key.read("You may assume that nums is lucky.", "nums is a lucky array."),
            "? nums is a lucky array.");
  EXPECT_EQ(list_and_key.read("You may assume that nums is not lucky.", "nums is lucky"),
            "? nums is lucky | ! You may assume that nums is not lucky.");
}

TEST(ProsePromises, AreNoticedInDescriptionsAndNotes) {
  for (const char* prose : {
           "You are given an array nums, which was obtained by folding a tape. Return its cost.",
           "You are given an array nums. No two neighbours add up to nine. Return its cost.",
           "You are given nums with the following properties:\n\nIt is lucky.\n\nReturn its cost.",
       }) {
    EXPECT_EQ(list_and_key.import(prose, "k < 9").constraints.promises.size(), 1) << prose;
  }
  EXPECT_EQ(list_and_key.read("Count.", "k < 9\nk < 8\n\nNote: You may assume that nums is lucky."),
            "k < 9 | k < 8 | ! Note: You may assume that nums is lucky.");
}

TEST(ProsePromises, RulesOfTheGameAreNot) {
  for (const char* prose : {
           "You are given nums, which may or may not be sorted.",
           "Given nums, return the number of distinct values that are guaranteed to win.",
           "You are given nums. A cut is good if:\n\nnums is sorted.\nNo two parts touch.",
           "You are given nums. You may assume that the field is surrounded by a fence.",
           "A stop is considered valid if it is lit. The ends are always valid.",
           "The walk will always begin at home.",
       }) {
    EXPECT_EQ(list_and_key.read(prose, "k < 9"), "k < 9") << prose;
  }
}

TEST(ProsePromises, ADescriptionBecomesALine) {
  EXPECT_EQ(list_and_key.read("You are given nums and an integer k, which is present in nums.",
                              "1 <= nums[i] <= 9"),
            "1 <= nums[i] <= 9 | k is present in nums");
}

TEST(ProsePromises, AGuessAtTheRestOfASentenceDoesNotHideThatAListIsSorted) {
  const std::string prose =
      "You get a lot. You are given a sorted list where every element appears twice except for "
      "one.";
  const PastedFunction pairs{"vector<int>& nums", "nums = [1,1,2]"};
  EXPECT_THAT(pairs.read(prose, "nums[i] < 9"), HasSubstr("nums is sorted"));
  const PastedFunction unsorted{"vector<int>& nums", "nums = [2,1,1]"};
  EXPECT_THAT(unsorted.read(prose, "nums[i] < 9"), HasSubstr("! You are given a sorted list"));
}

TEST(UnknownNames, TheExamplesChooseTheLength) {
  EXPECT_EQ(two_lists.read("Count.", "1 <= k <= n"), "n == xs.length | 1 <= k <= n");
  const Constraint defined = two_lists.import("Count.", "1 <= k <= n").constraints.lines.at(0);
  EXPECT_EQ(spell(defined.guesses), "n as xs.length");
}

TEST(UnknownNames, MeaningsThatFitAndDifferAreNotGuessed) {
  const PastedFunction both_fit{two_lists.parameters, "xs = [1,2,4], ys = [7,8], k = 2"};
  const Constraints made = both_fit.import("Count.", "1 <= k <= n").constraints;
  EXPECT_FALSE(made.lines.at(0).read_as);
  EXPECT_EQ(made.nearest.at("1 <= k <= n"), "n == xs.length; 1 <= k <= n");
  EXPECT_EQ(both_fit.read("There are n cheap ys.", "1 <= k <= n"), "n == ys.length | 1 <= k <= n");
}

TEST(UnknownNames, AreReplacedByWhatTheyMustMean) {
  EXPECT_EQ(list_and_key.read("Count.", "1 <= arr.length <= 9\narr is sorted"),
            "1 <= nums.length <= 9 | nums is sorted");
  EXPECT_EQ(PastedFunction("string s", R"(s = "ab")").read("Count.", "1 <= s <= 9"),
            "1 <= s.length <= 9 | s consists of lowercase letters | "
            "! No line says what s is made of.");
  EXPECT_EQ(list_of_pairs.read("Count.", "0 <= ui, vi <= 9"),
            "links[i] = [ui, vi] | 0 <= ui, vi <= 9");
  EXPECT_EQ(list_of_pairs.read("Here links[j] = [uj, vj].", "ui != vi"),
            "links[i] = [uj, vj] | uj != vj");
  EXPECT_EQ(list_of_pairs.read("Count.", "links[i][1] < links[i][2]"), "links[i][0] < links[i][1]");
}

TEST(UnknownNames, AListThatCountsFromOneIsRenumbered) {
  EXPECT_EQ(list_and_key.read("Take a list nums (1-indexed).", "nums[1] != 7"), "nums[0] != 7");
  EXPECT_EQ(list_and_key.read("Take a list nums.", "nums[1] != 7"), "nums[1] != 7");
}

TEST(ImpliedLines, RowsThatGrowByOneAreATriangle) {
  const PastedFunction rows{"vector<vector<int>>& t", "t = [[1],[2,3]]"};
  EXPECT_EQ(rows.read("Count.", "t[i].length == t[i - 1].length + 1"), "t is triangular");
}

TEST(ImpliedLines, SingleSpacesStandOnlyBetweenWords) {
  const PastedFunction text{"string s", R"(s = "a b")"};
  const std::string lines =
      "s consists of letters and spaces\nThe words in s are separated by a single space";
  EXPECT_THAT(text.read("Count.", lines), HasSubstr("| s has no leading or trailing spaces"));
  EXPECT_THAT(text.read("It may have leading spaces.", lines), testing::EndsWith("single space"));
}

TEST(UnknownNames, OfOtherThingsAreNoParameters) {
  EXPECT_EQ(list_and_key.read("Take k. Return the array best.", "0 <= nums[i], best[i] <= 9"),
            "0 <= nums[i] <= 9");
  EXPECT_EQ(list_and_key.read("Each of k jobs has a delay.", "0 <= delay <= 9"),
            "? 0 <= delay <= 9");
}

TEST(ImpliedBounds, AreDerivedRatherThanAssumed) {
  EXPECT_THAT(list_and_key.read("Go.", "nums is sorted\nnums[0] == 1\nnums[nums.length - 1] == 4"),
              HasSubstr("1 <= nums[i] <= 4"));
  const PastedFunction spans{"vector<vector<int>>& spans, vector<int>& cut",
                             "spans = [[1,2]], cut = [0,5]"};
  EXPECT_THAT(spans.read("Here spans[i] = [ai, bi]. Take another span cut.", "0 <= ai < bi <= 9"),
              HasSubstr("cut.length == 2 | 0 <= cut[0] < cut[1] <= 9"));
  const PastedFunction board{"vector<vector<char>>& board", R"(board = [["#","."]])"};
  EXPECT_EQ(board.read("A cell is '.' if free, and else '#'.", "board.length <= 9"),
            "board.length <= 9 | board[i][j] is one of '#', '.'");
}

TEST(NearestForm, IsInTheProblemsNames) {
  const gen::Signature signature = list_and_key.import("Go.", "").binding.signature;
  EXPECT_EQ(nearest_form("Duplicates are absent from nums", signature, {}),
            "all values of nums are unique");
  EXPECT_EQ(nearest_form("The total of nums stays under 500", signature, {}), "sum(nums) <= 500");
  EXPECT_EQ(nearest_form("The moon shines", signature, {}), std::nullopt);
}

TEST(NearestForm, EachCanonicalFormIsRead) {
  const gen::Type numbers = list_of(gen::int32_type);
  const std::vector<gen::Parameter> parameters{
      {"nums", numbers},           {"more", numbers},
      {"edges", list_of(numbers)}, {"k", gen::int32_type},
      {"s", gen::string_type},     {"t", gen::string_type},
      {"root", gen::tree_node},    {"words", list_of(gen::string_type)},
      {"head", gen::list_node}};
  const gen::Signature function{.methods = {{"f", gen::int32_type, parameters}}};
  const gen::Signature design{
      "Box",
      {{"Box", {}, {}}, {"put", {}, {{"x", gen::int32_type}}}, {"get", gen::int32_type, {}}}};
  for (const CanonicalForm& form : canonical_forms()) {
    const gen::Signature& signature = contains(form.line, "METHOD") ? design : function;
    const auto line = fill_form(form, "", signature);
    ASSERT_TRUE(line) << form.line;
    const auto is_read_after = [&](const char* context) {
      const std::vector<std::string> lines{context, *line};
      return gen::describe(signature, lines)->readings.back().read_as.has_value();
    };
    EXPECT_TRUE(is_read_after("k < 9") || is_read_after("edges[i].length == 2") ||
                is_read_after("n == edges[i].length"))
        << *line;
  }
}

}  // namespace
}  // namespace judge::import
