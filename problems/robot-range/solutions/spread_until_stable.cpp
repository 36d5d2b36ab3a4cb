// An allowed cell is reached if it is beside a reached one. Sweeps the grid until a sweep adds
// nothing. Plainly right, so it is the oracle.
// Time O(mn) a sweep, and two sweeps are enough. Memory O(mn).
class Solution {
 public:
  int movingCount(int m, int n, int k) {
    vector<vector<bool>> reached(m, vector<bool>(n));
    reached[0][0] = true;
    const auto is_reached = [&](int r, int c) {
      return r >= 0 && r < m && c >= 0 && c < n && reached[r][c];
    };
    int total = 1;
    for (int before = 0; before != total;) {
      before = total;
      for (int r = 0; r < m; ++r) {
        for (int c = 0; c < n; ++c) {
          if (reached[r][c] || digit_sum(r) + digit_sum(c) > k) continue;
          if (is_reached(r - 1, c) || is_reached(r + 1, c) || is_reached(r, c - 1) ||
              is_reached(r, c + 1)) {
            reached[r][c] = true;
            ++total;
          }
        }
      }
    }
    return total;
  }

 private:
  static int digit_sum(int x) { return x == 0 ? 0 : x % 10 + digit_sum(x / 10); }
};
