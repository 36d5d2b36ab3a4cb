// Depth-first search over the 3 x 3 block around each pixel.
// Time O(mn), memory O(mn).
// Wrong: pixels that touch only at a corner are not connected. [[1,0],[0,1]], 0, 0, 2 paints both
// ones.
class Solution {
 public:
  vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
    if (image[sr][sc] != color) paint(image, sr, sc, image[sr][sc], color);
    return image;
  }

 private:
  static void paint(vector<vector<int>>& image, int r, int c, int from, int to) {
    const int m = image.size(), n = image[0].size();
    if (r < 0 || r >= m || c < 0 || c >= n || image[r][c] != from) return;
    image[r][c] = to;
    for (int dr = -1; dr <= 1; ++dr) {
      for (int dc = -1; dc <= 1; ++dc) paint(image, r + dr, c + dc, from, to);
    }
  }
};
