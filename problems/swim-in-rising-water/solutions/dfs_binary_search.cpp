// Corners that are connected stay connected as the water rises, so bisect the time. To test a time,
// mark the cells above it as visited, then search depth first from the start.
// Time O(n^2 log n), memory O(n^2).
class Solution {
 public:
  int swimInWater(vector<vector<int>>& grid) {
    const int n = grid.size();
    int low = grid[0][0], high = n * n - 1;
    while (low < high) {
      const int middle = low + (high - low) / 2;
      if (connected(grid, middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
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
