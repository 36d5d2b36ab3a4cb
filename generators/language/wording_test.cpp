#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "generators/testing.h"

namespace judge::gen::testing {
namespace {

std::string meaning_of_wording(const char* signature, const std::string& line) {
  const Lines lines{"edges[i] = [ui, vi]", line};
  return domain_of(signature, lines)->readings.back().read_as.value_or("unread");
}

/// Lines that must be read as the first of them is.
struct SameMeaning {
  const char* signature;
  Lines lines;
};

TEST(Wording, OtherWordsAreReadAsThePlainOnes) {
  const std::vector<SameMeaning> table{
      {"int[] score",
       {"all values of score are unique", "All the scores are guaranteed to be unique.",
        "Note that all the values in score will always be distinct.",
        "It's guaranteed all the elements of score are different from each other.",
        "All values of score are unqiue", "All values of score are are unique",
        "The tests have been designed so that all values of score are unique (i.e., no ties).",
        "All values of score are unique. That is, none comes twice."}},
      {"int[] a",
       {"a is sorted", "a is already sorted in ascending order.", "a must be sorted",
        "The given array a is initially arranged in non-decreasing order from left to right."}},
      {"int[] a",
       {"1 <= a[i] <= 9", "1 <= a[i] <= 9 for each a[i].", "1 <= a[i] <= 9 (0-indexed)",
        "For every element, 1 <= a[i] <= 9", "a[i] ranges from 1 to 9",
        "a[i] falls within the interval [1, 9]", "a[i] in in the range [1, 9]"}},
      {"int[] a",
       {"a.length <= 9", "a has at most 9 elements", "a has a length of at most 9",
        "The length of a will never exceed 9.", "a is an array of size at most 9"}},
      {"int[] a, int k",
       {"k is in a", "k is guaranteed to exist in a", "k belongs to a", "k is contained in a"}},
      {"string s, string t", {"s != t", "s and t are different.", "s and t are not equal"}},
      {"int[][] edges", {"ui != vi", "ui and vi are distinct"}},
      {"int[][] edges, int n", {"ui < n; ui != vi", "ui < n, ui != vi", "ui < n (ui != vi)"}},
      {"int[] a, int[] b", {"a.length == b.length", "a and b are of equal length."}},
      {"tree root", {"root has at least 2 nodes", "There are at least two nodes in the tree."}},
      {"int k, int n", {"k < n", "k is strictly less than n", "k will always be lower than n"}},
      {"int k, int n", {"k != n", "k is different from n", "k will never be the same as n"}},
      {"int[][] grid",
       {"grid[i][j] is 0 or 1", "grid[i][j] is either 0 (water) or 1 (dry land).",
        "grid[i][j] can only be 0 or 1"}},
      {"string s",
       {"s consists of lowercase letters", "s is comprised of lowercase English letter",
        "s is a string consisting of lowercase letters", "s includes only lowercase letters"}},
      {"tree root",
       {"the number of nodes in the tree is in the range [0, 9]",
        "The number of the node in the tree will be in the range [0, 9].",
        "The total number of nodes in the tree is in range [0, 9]."}},
      {"int[][] edges",
       {"there are no repeated edges", "There will never be any repeated edges.",
        "There is no repeated edge"}},
      {"string[] w",
       {"w[i].length == w[j].length", "All the strings of w are of the same length."}},
  };
  for (const auto& [signature, lines] : table) {
    const std::string plain = meaning_of_wording(signature, lines[0]);
    EXPECT_NE(plain, "unread") << lines[0];
    for (const std::string& line : lines) {
      EXPECT_EQ(meaning_of_wording(signature, line), plain) << line;
    }
  }
}

TEST(Wording, RemarksRestrictNothing) {
  for (const char* line : {
           "Answers will be accepted if they are within 10^-5 of the truth.",
           "a may contain duplicates.",
           "The values are not necessarily distinct.",
           "There can be two towns with the same name.",
           "You must not modify the list.",
           "b is not an input",
       }) {
    EXPECT_TRUE(meaning_of_wording("int[] a", line).ends_with("does not restrict the input"))
        << line;
  }
  EXPECT_EQ(meaning_of_wording("int[] a", "All coordinates are integers."),
            "true of every input of these types");
}

TEST(Wording, ARemarkDoesNotHideTheNextSentence) {
  const auto domain = domain_of("int[] a", {"There may be duplicate values. a is sorted."});
  EXPECT_TRUE(domain->validate(input_of("[[2,1]]")));
}

TEST(Wording, WordsThatChangeTheMeaningAreNotDropped) {
  for (const char* line : {
           "a is sorted (except for its last element)",
           "a is sorted, that is, if it is turned back",
           "a[i] is from 1 to 9 (exclusive)",
           "a may contain duplicates, but at most two",
           "a may not contain duplicates",
           "a is almost sorted",
           "a is unsorted",
           "a is not an input",
           "s contains a digit somewhere",
           "All coordinates are integers.",
           "edges form a directed cyclic graph",
       }) {
    EXPECT_EQ(meaning_of_wording("int[] a, string s, int[][] edges", line), "unread") << line;
  }
}

TEST(Wording, APowerIsOneOfFewNumbers) {
  const auto domain = domain_of("int n", {"2 <= n <= 1000", "n is a power of two"});
  EXPECT_FALSE(domain->validate({512}));
  EXPECT_TRUE(domain->validate({12}));
  for (int draw = 0; draw < 20; ++draw) {
    Random random(1, draw);
    const auto n = domain->sampler->sample(random, Size::up_to(1000))->at(0).integer();
    EXPECT_EQ(n & (n - 1), 0) << n;
  }
}

}  // namespace
}  // namespace judge::gen::testing
