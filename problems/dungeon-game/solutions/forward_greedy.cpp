// A table from the start with one state a cell: of the two ways in, keep the one that has needed
// less starting health, and on a tie the one with more health left.
// Time O(mn), memory O(mn).
// Wrong: the way that has needed more so far may carry the health that pays for a later blow.
class Solution {
 public:
  int calculateMinimumHP(vector<vector<int>>& dungeon) {
    const int m = dungeon.size(), n = dungeon[0].size();
    vector<vector<Knight>> best(m, vector<Knight>(n, {INT_MAX, 0}));
    best[0][0] = after({1, 1}, dungeon[0][0]);
    for (int r = 0; r < m; ++r) {
      for (int c = 0; c < n; ++c) {
        if (r > 0) best[r][c] = better(best[r][c], after(best[r - 1][c], dungeon[r][c]));
        if (c > 0) best[r][c] = better(best[r][c], after(best[r][c - 1], dungeon[r][c]));
      }
    }
    return best[m - 1][n - 1].start;
  }

 private:
  struct Knight {
    int start, health;
  };

  static Knight after(Knight knight, int cell) {
    const int shortfall = max(0, 1 - (knight.health + cell));
    return {knight.start + shortfall, knight.health + cell + shortfall};
  }

  static Knight better(Knight a, Knight b) {
    if (a.start != b.start) return a.start < b.start ? a : b;
    return a.health > b.health ? a : b;
  }
};
