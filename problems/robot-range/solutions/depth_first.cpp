// Depth-first search from the corner. Each call returns the number of new cells that it found.
// Time O(mn), memory O(mn).
class Solution {
 public:
  int movingCount(int m, int n, int k) {
    vector<vector<bool>> seen(m, vector<bool>(n));
    return explore(seen, k, 0, 0);
  }

 private:
  static int digit_sum(int x) { return x == 0 ? 0 : x % 10 + digit_sum(x / 10); }

  static int explore(vector<vector<bool>>& seen, int k, int r, int c) {
    const int m = seen.size(), n = seen[0].size();
    if (r < 0 || r >= m || c < 0 || c >= n) return 0;
    if (seen[r][c] || digit_sum(r) + digit_sum(c) > k) return 0;
    seen[r][c] = true;
    return 1 + explore(seen, k, r + 1, c) + explore(seen, k, r, c + 1) +
           explore(seen, k, r - 1, c) + explore(seen, k, r, c - 1);
  }
};
