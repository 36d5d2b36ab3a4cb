// Breadth-first search over states: a cell, the starting health needed so far, the current health.
// Each cell records the lowest starting health and the highest current health that it has seen, and
// a state goes on only if it beats one of them.
// Time O(mn A) and memory O(min(m, n) A), where the starting health needed can reach A = 400,000.
//
// Wrong: the highest-health record starts at 10^8, so it is never beaten, and a state that needed
// as much but has more left is dropped. [[0,1,-1],[0,0,-1]] gives 2, not 1. Starting that record at
// 0 is no cure, since two different states may hold the two records.
// Too slow: a cell is expanded again for each better state that arrives. Uniform grids hide this;
// where the damage grows row by row, the worst states arrive first.
class Solution {
 public:
  int calculateMinimumHP(vector<vector<int>>& dungeon) {
    const int m = dungeon.size(), n = dungeon[0].size();
    vector<vector<int>> lowest_start(m, vector<int>(n, kUnseen));
    vector<vector<int>> highest_health(m, vector<int>(n, kUnseen));
    queue<State> pending;
    pending.push({0, 0, 1, 1});
    while (!pending.empty()) {
      auto [r, c, start, health] = pending.front();
      pending.pop();
      health += dungeon[r][c];
      if (health < 1) {
        start += 1 - health;
        health = 1;
      }
      if (start >= lowest_start[r][c] && health <= highest_health[r][c]) continue;
      lowest_start[r][c] = min(lowest_start[r][c], start);
      highest_health[r][c] = max(highest_health[r][c], health);
      if (r + 1 < m) pending.push({r + 1, c, start, health});
      if (c + 1 < n) pending.push({r, c + 1, start, health});
    }
    return lowest_start[m - 1][n - 1];
  }

 private:
  static constexpr int kUnseen = 100'000'000;

  struct State {
    int row, column, start, health;
  };
};
