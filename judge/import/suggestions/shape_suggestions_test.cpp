#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "judge/import/suggestions/testing.h"

namespace judge::import {
namespace {

TEST(ShapeSuggestions, RestateLinesAndProse) {
  constexpr const char* links = "int n, vector<vector<int>>& links";
  constexpr const char* link_bounds = "2 <= n <= 9\nlinks[i] = [ai, bi]\n0 <= ai, bi < n";
  const SuggestedLine rows[] = {
      {"vector<int>& a", "a = [3,1,2]", "The sorted list a has been rotated.", "Go.",
       "a is sorted and rotated"},
      {"vector<int>& a", "a = [2,0,1]", "a is a permutation.", "Go.",
       "a is a permutation of 0..a.length - 1"},
      {"vector<int>& a", "a = [1,4,2]", "1 <= a[i] <= 9", "You are given a mountain array a.",
       "a is a mountain"},
      {"vector<int>& a", "a = [2,1,3]", "1 <= a[i] <= 9",
       "Take a, which is the preorder traversal of a BST.", "a is the preorder of a BST"},
      {"vector<vector<int>>& grid", "grid = [[4,2],[3,1]]", "1 <= grid[i][j] <= 9",
       "You are given a grid that is sorted in descending order along rows and columns.",
       "each row and column of grid is sorted in non-increasing order"},
      {"vector<vector<int>>& grid", "grid = [[1,0],[0,1]]", "0 <= grid[i][j] <= 1",
       "On this map there are exactly two islands.", "grid has exactly two islands"},
      {"vector<int>& x, vector<int>& y", "x = [1,1], y = [1,2]", "All locations are different.",
       "Go.", "all pairs (x[i], y[i]) are distinct"},
      {"vector<vector<int>>& v", "v = [[0,0,1,1],[1,0,2,2]]",
       "v[i].length == 4\nNo two rectangles intersect.", "Go.", "v are non-overlapping rectangles"},
      {links, "n = 3, links = [[0,1],[2,1]]", link_bounds,
       "There is a unique route between any two towns.", "links form a tree"},
      {links, "n = 3, links = [[0,1],[2,1]]", link_bounds, "Every town can reach every other town.",
       "links form a connected graph"},
      {links, "n = 3, links = [[1,0],[1,2]]", link_bounds,
       "Here links[i] = [ai, bi] says that ai is the boss of bi.",
       "links form a tree directed away from node 1"},
      {"vector<int>& up, int top", "up = [1,-1,1], top = 1", "1 <= up.length <= 9",
       "The value up[i] is the manager of worker i.",
       "up holds the parents of a tree rooted at top"},
      {"vector<vector<int>>& g", "g = [[1],[0]]", "If g[x] contains y, then g[y] contains x.",
       "Go.", "g is an undirected adjacency list"},
      {"vector<vector<int>>& keys, vector<vector<int>>& heldItems",
       "keys = [[1],[]], heldItems = [[1],[]]", "Each item is held in at most one item.", "Go.",
       "heldItems is an adjacency list naming no node twice"},
      {"vector<vector<int>>& v", "v = [[1,2],[4,5]]", "v[i] = [fromi, toi]",
       "You are given some disjoint intervals v where the list is sorted by fromi.",
       "v do not overlap"},
      {"TreeNode* root", "root = [1,2,3]", "1 <= Node.val <= 9",
       "You are given the root of a perfect binary tree.", "root is a perfect tree"},
  };
  for (const SuggestedLine& row : rows) {
    const Constraints constraints = constraints_from(row);
    EXPECT_THAT(constraints.lines,
                testing::Contains(testing::Field(&Constraint::text, row.expected)))
        << row.expected;
    EXPECT_THAT(constraints.promises, testing::IsEmpty()) << row.expected;
  }
}

TEST(ShapeSuggestions, LeaveListedWhatAnExampleRefutes) {
  const Constraints constraints =
      constraints_from({"vector<int>& a", "a = [4,1,4]", "1 <= a[i] <= 9",
                        "You are given a mountain array a.", nullptr});
  EXPECT_THAT(constraints.promises, testing::SizeIs(1));
  EXPECT_THAT(constraints.lines, testing::SizeIs(1));
}

}  // namespace
}  // namespace judge::import
