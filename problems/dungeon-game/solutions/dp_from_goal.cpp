// Works back from the goal. The health needed on entering a cell is the smaller need of the two
// cells after it, less the cell's own value, and never below 1.
// Time O(mn), memory O(mn).
class Solution {
 public:
  int calculateMinimumHP(vector<vector<int>>& dungeon) {
    const int m = dungeon.size(), n = dungeon[0].size();
    // The extra row and column are walls, but for one exit below the goal.
    vector<vector<int>> need(m + 1, vector<int>(n + 1, INT_MAX));
    need[m][n - 1] = 1;
    for (int r = m - 1; r >= 0; --r) {
      for (int c = n - 1; c >= 0; --c) {
        need[r][c] = max(1, min(need[r + 1][c], need[r][c + 1]) - dungeon[r][c]);
      }
    }
    return need[0][0];
  }
};
