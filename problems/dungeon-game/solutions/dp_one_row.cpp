// The table of needs from the goal, kept one row at a time: until it is overwritten, need[c] still
// belongs to the row below.
// Time O(mn), memory O(n).
class Solution {
 public:
  int calculateMinimumHP(vector<vector<int>>& dungeon) {
    const int m = dungeon.size(), n = dungeon[0].size();
    vector<int> need(n + 1, INT_MAX);
    need[n - 1] = 1;  // The exit below the goal.
    for (int r = m - 1; r >= 0; --r) {
      for (int c = n - 1; c >= 0; --c) {
        need[c] = max(1, min(need[c], need[c + 1]) - dungeon[r][c]);
      }
    }
    return need[0];
  }
};
