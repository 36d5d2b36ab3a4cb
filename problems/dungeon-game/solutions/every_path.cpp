// Walks every path, depth first. A path needs 1 more than the deepest that its running sum falls
// below zero.
// Time O(C(m + n, m)), memory O(m + n).
// Plainly right, so it is the oracle, and too slow: a 20 x 20 grid has 35 billion paths.
class Solution {
 public:
  int calculateMinimumHP(vector<vector<int>>& dungeon) { return walk(dungeon, 0, 0, 0, 0); }

 private:
  static int walk(const vector<vector<int>>& dungeon, int r, int c, int sum, int lowest) {
    const int m = dungeon.size(), n = dungeon[0].size();
    sum += dungeon[r][c];
    lowest = min(lowest, sum);
    if (r == m - 1 && c == n - 1) return 1 - lowest;
    int best = INT_MAX;
    if (r + 1 < m) best = min(best, walk(dungeon, r + 1, c, sum, lowest));
    if (c + 1 < n) best = min(best, walk(dungeon, r, c + 1, sum, lowest));
    return best;
  }
};
