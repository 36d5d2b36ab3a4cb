// Tries each time in turn: marks the cells above it as visited, then searches depth first.
// Time O(n^4), memory O(n^2).
// Too slow in total, though it passes every single case: on a nearly sorted grid it makes n^2
// searches over a growing pool, where dfs_binary_search.cpp makes a dozen.
class Solution {
 public:
  int swimInWater(vector<vector<int>>& grid) {
    int t = grid[0][0];
    while (!connected(grid, t)) ++t;
    return t;
  }

 private:
  static bool connected(const vector<vector<int>>& grid, int t) {
    const int n = grid.size();
    vector<vector<bool>> visited(n, vector<bool>(n));
    for (int r = 0; r < n; ++r) {
      for (int c = 0; c < n; ++c) visited[r][c] = grid[r][c] > t;
    }
    search(visited, 0, 0);
    return grid[n - 1][n - 1] <= t && visited[n - 1][n - 1];
  }

  static void search(vector<vector<bool>>& visited, int r, int c) {
    const int n = visited.size();
    if (r < 0 || r >= n || c < 0 || c >= n || visited[r][c]) return;
    visited[r][c] = true;
    search(visited, r + 1, c);
    search(visited, r, c + 1);
    search(visited, r - 1, c);
    search(visited, r, c - 1);
  }
};
