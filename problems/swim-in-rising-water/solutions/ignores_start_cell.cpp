// Bisects the time from 0, with a depth-first search that checks each cell before stepping onto it.
// Time O(n^2 log n), memory O(n^2).
// Wrong: nothing steps onto the first cell, so its height is never checked. [[3,0],[1,2]] gives 2,
// not 3.
class Solution {
 public:
  int swimInWater(vector<vector<int>>& grid) {
    const int n = grid.size();
    int low = 0, high = n * n - 1;
    while (low < high) {
      const int middle = low + (high - low) / 2;
      vector<vector<bool>> visited(n, vector<bool>(n));
      if (reaches_goal(grid, visited, middle, 0, 0)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

 private:
  static constexpr int kSteps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

  static bool reaches_goal(const vector<vector<int>>& grid, vector<vector<bool>>& visited, int t,
                           int r, int c) {
    const int n = grid.size();
    if (r == n - 1 && c == n - 1) return true;
    visited[r][c] = true;
    for (const auto& [dr, dc] : kSteps) {
      const int nr = r + dr, nc = c + dc;
      if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
      if (visited[nr][nc] || grid[nr][nc] > t) continue;
      if (reaches_goal(grid, visited, t, nr, nc)) return true;
    }
    return false;
  }
};
