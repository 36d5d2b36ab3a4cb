// Dijkstra's algorithm where a route costs its highest cell: always enter the lowest cell on the
// frontier. The answer is the highest cell entered on the way to the goal.
// Time O(n^2 log n), memory O(n^2).
class Solution {
 public:
  int swimInWater(vector<vector<int>>& grid) {
    const int n = grid.size();
    using Cell = tuple<int, int, int>;  // Height, row, column.
    priority_queue<Cell, vector<Cell>, greater<>> frontier;
    vector<vector<bool>> seen(n, vector<bool>(n));
    frontier.emplace(grid[0][0], 0, 0);
    seen[0][0] = true;
    int level = 0;
    while (true) {
      const auto [height, r, c] = frontier.top();
      frontier.pop();
      level = max(level, height);
      if (r == n - 1 && c == n - 1) return level;
      for (const auto& [dr, dc] : kSteps) {
        const int nr = r + dr, nc = c + dc;
        if (nr < 0 || nr >= n || nc < 0 || nc >= n || seen[nr][nc]) continue;
        seen[nr][nc] = true;
        frontier.emplace(grid[nr][nc], nr, nc);
      }
    }
  }

 private:
  static constexpr int kSteps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
};
