// Breadth-first search that paints a pixel as it joins the queue, so that none joins twice.
// Time O(mn), memory O(mn).
class Solution {
 public:
  vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
    const int m = image.size(), n = image[0].size();
    const int old_color = image[sr][sc];
    if (old_color == color) return image;
    queue<pair<int, int>> pending;
    pending.emplace(sr, sc);
    image[sr][sc] = color;
    while (!pending.empty()) {
      const auto [r, c] = pending.front();
      pending.pop();
      for (const auto& [dr, dc] : kSteps) {
        const int nr = r + dr, nc = c + dc;
        if (nr < 0 || nr >= m || nc < 0 || nc >= n || image[nr][nc] != old_color) continue;
        image[nr][nc] = color;
        pending.emplace(nr, nc);
      }
    }
    return image;
  }

 private:
  static constexpr int kSteps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
};
