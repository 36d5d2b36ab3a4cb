// More starting health never hurts, so bisect it. Once the start is fixed, the best way to reach a
// cell is the one that leaves the most health, and a forward pass finds that.
// Time O(mn log(m + n)), memory O(n).
class Solution {
 public:
  int calculateMinimumHP(vector<vector<int>>& dungeon) {
    const int cells_on_path = dungeon.size() + dungeon[0].size() - 1;
    int low = 1, high = kWorstDamage * cells_on_path + 1;
    while (low < high) {
      const int middle = low + (high - low) / 2;
      if (survives(dungeon, middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

 private:
  static constexpr int kWorstDamage = 1000;

  static bool survives(const vector<vector<int>>& dungeon, int start) {
    const int n = dungeon[0].size();
    vector<int> health(n, 0);  // 0 where no path arrives alive.
    health[0] = start;
    for (const vector<int>& row : dungeon) {
      for (int c = 0; c < n; ++c) {
        const int before = max(health[c], c > 0 ? health[c - 1] : 0);
        health[c] = before > 0 ? max(0, before + row[c]) : 0;
      }
    }
    return health[n - 1] > 0;
  }
};
