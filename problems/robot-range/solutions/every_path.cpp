// Walks right and down from the corner, marking the cells that it passes, then counts the marks.
// Time O(C(m + n, m)), memory O(mn).
// Too slow: it walks on from a cell that is marked already, so it follows every path.
class Solution {
 public:
  int movingCount(int m, int n, int k) {
    vector<vector<bool>> reached(m, vector<bool>(n));
    walk(reached, k, 0, 0);
    int total = 0;
    for (const vector<bool>& row : reached) total += count(row.begin(), row.end(), true);
    return total;
  }

 private:
  static int digit_sum(int x) { return x == 0 ? 0 : x % 10 + digit_sum(x / 10); }

  static void walk(vector<vector<bool>>& reached, int k, int r, int c) {
    const int m = reached.size(), n = reached[0].size();
    if (r >= m || c >= n || digit_sum(r) + digit_sum(c) > k) return;
    reached[r][c] = true;
    walk(reached, k, r + 1, c);
    walk(reached, k, r, c + 1);
  }
};
