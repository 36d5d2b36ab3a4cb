// A pixel of the first pixel's colour joins the region if it is beside a member. Sweeps the picture
// until none joins, and only then paints. Plainly right, so it is the oracle.
// Time O((mn)^2), memory O(mn).
class Solution {
 public:
  vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
    const int m = image.size(), n = image[0].size();
    vector<vector<char>> inside(m, vector<char>(n));
    inside[sr][sc] = true;
    const auto is_inside = [&](int r, int c) {
      return r >= 0 && r < m && c >= 0 && c < n && inside[r][c];
    };
    for (bool grew = true; grew;) {
      grew = false;
      for (int r = 0; r < m; ++r) {
        for (int c = 0; c < n; ++c) {
          if (inside[r][c] || image[r][c] != image[sr][sc]) continue;
          if (is_inside(r - 1, c) || is_inside(r + 1, c) || is_inside(r, c - 1) ||
              is_inside(r, c + 1)) {
            inside[r][c] = true;
            grew = true;
          }
        }
      }
    }
    for (int r = 0; r < m; ++r) {
      for (int c = 0; c < n; ++c) {
        if (inside[r][c]) image[r][c] = color;
      }
    }
    return image;
  }
};
