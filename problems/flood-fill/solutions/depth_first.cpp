// Depth-first search. The new colour is the visited mark, which works because it differs from the
// old one.
// Time O(mn), memory O(mn).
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
    paint(image, r + 1, c, from, to);
    paint(image, r - 1, c, from, to);
    paint(image, r, c + 1, from, to);
    paint(image, r, c - 1, from, to);
  }
};
