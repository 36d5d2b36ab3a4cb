// Breadth-first search from the corner, counting the cells that leave the queue.
// Time O(mn), memory O(mn).
class Solution {
 public:
  int movingCount(int m, int n, int k) {
    vector<vector<bool>> seen(m, vector<bool>(n));
    queue<pair<int, int>> pending;
    pending.emplace(0, 0);
    seen[0][0] = true;
    int reached = 0;
    while (!pending.empty()) {
      const auto [r, c] = pending.front();
      pending.pop();
      ++reached;
      for (const auto& [dr, dc] : kSteps) {
        const int nr = r + dr, nc = c + dc;
        if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
        if (seen[nr][nc] || digit_sum(nr) + digit_sum(nc) > k) continue;
        seen[nr][nc] = true;
        pending.emplace(nr, nc);
      }
    }
    return reached;
  }

 private:
  static constexpr int kSteps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

  static int digit_sum(int x) { return x == 0 ? 0 : x % 10 + digit_sum(x / 10); }
};
