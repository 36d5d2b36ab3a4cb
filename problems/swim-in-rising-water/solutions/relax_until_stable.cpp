// A cell is reached at the later of its own height and the time of its earliest neighbour. Applies
// that rule to every cell, over and over, until nothing changes. Plainly right, so it is the
// oracle. Time O(n^4) on a winding route, though most grids settle in a few sweeps. Memory O(n^2).
class Solution {
 public:
  int swimInWater(vector<vector<int>>& grid) {
    const int n = grid.size();
    vector<vector<int>> reached(n, vector<int>(n, INT_MAX));
    reached[0][0] = grid[0][0];
    for (bool changed = true; changed;) {
      changed = false;
      for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
          const int t = max(grid[r][c], earliest_neighbour(reached, r, c));
          if (t < reached[r][c]) {
            reached[r][c] = t;
            changed = true;
          }
        }
      }
    }
    return reached[n - 1][n - 1];
  }

 private:
  static int earliest_neighbour(const vector<vector<int>>& reached, int r, int c) {
    const int n = reached.size();
    int earliest = INT_MAX;
    if (r > 0) earliest = min(earliest, reached[r - 1][c]);
    if (c > 0) earliest = min(earliest, reached[r][c - 1]);
    if (r + 1 < n) earliest = min(earliest, reached[r + 1][c]);
    if (c + 1 < n) earliest = min(earliest, reached[r][c + 1]);
    return earliest;
  }
};
