// Counts the cells whose digits add up to at most k.
// Time O(mn), memory O(1).
// Wrong: an allowed cell may be cut off. With 11, 1, 1 it counts row 10, beyond rows 2 to 9, and
// gives 3, not 2.
class Solution {
 public:
  int movingCount(int m, int n, int k) {
    int total = 0;
    for (int r = 0; r < m; ++r) {
      for (int c = 0; c < n; ++c) {
        if (digit_sum(r) + digit_sum(c) <= k) ++total;
      }
    }
    return total;
  }

 private:
  static int digit_sum(int x) { return x == 0 ? 0 : x % 10 + digit_sum(x / 10); }
};
