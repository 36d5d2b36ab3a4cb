// A table from the start: a cell is reached at the later of its own height and the earlier time of
// the cells above it and to its left.
// Time O(n^2), memory O(n).
// Wrong: the best route may have to turn left or up.
class Solution {
 public:
  int swimInWater(vector<vector<int>>& grid) {
    const int n = grid.size();
    vector<int> reached(n, INT_MAX);
    reached[0] = 0;
    for (const vector<int>& row : grid) {
      for (int c = 0; c < n; ++c) {
        reached[c] = max(row[c], min(reached[c], c > 0 ? reached[c - 1] : INT_MAX));
      }
    }
    return reached[n - 1];
  }
};
