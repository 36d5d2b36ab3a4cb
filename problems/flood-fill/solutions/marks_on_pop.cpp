// Breadth-first search that paints a pixel when it leaves the queue.
// Time and memory O(C(m + n, m)).
// Too slow and too large: until a pixel is painted, every neighbour queues it again, so it is
// queued once for each shortest path to it. From the corner of a blank 12 x 12 picture, that is 2.7
// million pops.
class Solution {
 public:
  vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
    const int m = image.size(), n = image[0].size();
    const int old_color = image[sr][sc];
    if (old_color == color) return image;
    queue<vector<int>> pending;
    pending.push({sr, sc});
    while (!pending.empty()) {
      const int r = pending.front()[0], c = pending.front()[1];
      pending.pop();
      image[r][c] = color;
      for (const auto& [dr, dc] : kSteps) {
        const int nr = r + dr, nc = c + dc;
        if (nr < 0 || nr >= m || nc < 0 || nc >= n || image[nr][nc] != old_color) continue;
        pending.push({nr, nc});
      }
    }
    return image;
  }

 private:
  static constexpr int kSteps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
};
