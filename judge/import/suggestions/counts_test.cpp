#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "judge/import/suggestions/testing.h"

namespace judge::import {
namespace {

std::vector<std::string> enforced_count_lines(const SuggestedLine& row) {
  std::vector<std::string> lines;
  for (const Constraint& line : constraints_from(row).lines) {
    if (line.read_as) lines.push_back(line.text);
  }
  return lines;
}

TEST(CountSuggestions, RestateLinesAndProse) {
  constexpr const char* one_pair = "count(i < j: a[i] + a[j] == goal) == 1";
  const SuggestedLine rows[] = {
      {"vector<int>& a, int goal", "a = [4,1,7], goal = 8", "2 <= a.length <= 9",
       "Find the positions of two numbers that add up to goal. You may assume that each input "
       "has exactly one solution, and you may not take a position twice.",
       one_pair},
      {"vector<int>& a, int goal", "a = [1,4,7], goal = 8",
       "a is sorted in non-decreasing order.\nThe tests are generated so that there is exactly one "
       "solution.",
       "Find two values whose sum is goal.", one_pair},
      {"vector<int>& a, int goal", "a = [1,4,7], goal = 8", "Only one valid answer exists.",
       "Return a pair of indices whose values sum to goal.", one_pair},
      {"vector<int>& a", "a = [5,5,2,5]", "1 <= a.length <= 9",
       "In the list a, every number appears three times except for one, which appears only once.",
       "each element of a appears three times except for one which appears once"},
      {"vector<int>& a", "a = [2,5,5]", "1 <= a.length <= 9",
       "Take a sorted list in which each element appears twice except for one.", "a is sorted"},
      {"vector<vector<int>>& queries", "queries = [[1,0,1],[2,5]]", "1 <= queries.length <= 9",
       "A query is queries[i] = [1, lo, hi] or queries[i] = [2, gain].",
       "if queries[i][0] == 2 then queries[i].length == 2"},
      {"vector<int>& a", "a = [5,2,5]", "1 <= a.length <= 9",
       "You may assume that a majority element exists.",
       "exists i: count(j: a[j] == a[i]) > a.length / 2"},
      {"vector<int>& loads, vector<int>& bins", "loads = [1,2], bins = [9]",
       "It is always possible to pack the loads into the bins.", "A load may be split.",
       "sum(i: loads[i]) <= sum(j: bins[j])"},
      {"vector<string>& map", R"(map = [".x"])", "map[0][0] is not a rock.",
       "In the map, 'x' marks a rock.", "map[0][0] is not 'x'."},
      {"vector<vector<int>>& map, vector<int>& home", "map = [[1,0]], home = [0,1]",
       "home.length == 2\nhome is a free cell.", "There are free cells (0) and rocks (1).",
       "map[home[0]][home[1]] is 0."},
      {"vector<vector<int>>& queries", "queries = [[1,0,1],[2,5]]",
       "0 <= lo <= hi <= 9\n1 <= gain <= 9",
       "Each query has one of two forms. If queries[i] = [1, lo, hi], add up that range. If "
       "queries[i] = [2, gain], raise all values.",
       "queries[i] is [1, lo, hi] or [2, gain]"},
  };
  for (const SuggestedLine& row : rows) {
    EXPECT_THAT(enforced_count_lines(row), ::testing::Contains(row.expected)) << row.prose;
  }
}

TEST(CountSuggestions, OneSolutionIsAPairOnlyIfTheProseAsksForOne) {
  EXPECT_THAT(enforced_count_lines({"vector<int>& a, int goal", "a = [4,1,7], goal = 8",
                                    "There is exactly one solution.", "Cut the list at goal."}),
              ::testing::Not(::testing::Contains(::testing::HasSubstr("count("))));
}

}  // namespace
}  // namespace judge::import
