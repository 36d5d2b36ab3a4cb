// Bisects the time, testing each with a breadth-first search over the flooded cells.
// Time O(n^2 log n), memory O(n^2).
class Solution {
 public:
  int swimInWater(vector<vector<int>>& grid) {
    const int n = grid.size();
    int low = max(grid[0][0], grid[n - 1][n - 1]), high = n * n - 1;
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
  static constexpr int kSteps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

  // The start must be flooded at time t.
  static bool connected(const vector<vector<int>>& grid, int t) {
    const int n = grid.size();
    vector<char> seen(n * n);
    queue<pair<int, int>> pending;
    pending.emplace(0, 0);
    seen[0] = true;
    while (!pending.empty()) {
      const auto [r, c] = pending.front();
      pending.pop();
      if (r == n - 1 && c == n - 1) return true;
      for (const auto& [dr, dc] : kSteps) {
        const int nr = r + dr, nc = c + dc;
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (seen[nr * n + nc] || grid[nr][nc] > t) continue;
        seen[nr * n + nc] = true;
        pending.emplace(nr, nc);
      }
    }
    return false;
  }
};
