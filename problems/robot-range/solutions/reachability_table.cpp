// Within each 10 x 10 block the allowed cells form a triangle at its top-left corner, so steps
// right and down reach all that can be reached: an allowed cell is reached if the one above it or
// the one to its left is. Time O(mn), memory O(n).
class Solution {
 public:
  int movingCount(int m, int n, int k) {
    vector<bool> reached(n);  // Until it is overwritten, reached[c] belongs to the row above.
    reached[0] = true;
    int total = 0;
    for (int r = 0; r < m; ++r) {
      for (int c = 0; c < n; ++c) {
        const bool allowed = digit_sum(r) + digit_sum(c) <= k;
        reached[c] = allowed && (reached[c] || (c > 0 && reached[c - 1]));
        if (reached[c]) ++total;
      }
    }
    return total;
  }

 private:
  static int digit_sum(int x) { return x == 0 ? 0 : x % 10 + digit_sum(x / 10); }
};
