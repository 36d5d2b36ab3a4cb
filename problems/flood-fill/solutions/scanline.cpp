// Paints a whole horizontal run at a time, then leaves one seed in each run that touches it from
// above or below.
// Time O(mn). Memory is proportional to the number of runs.
class Solution {
 public:
  vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
    const int m = image.size(), n = image[0].size();
    const int old_color = image[sr][sc];
    if (old_color == color) return image;
    vector<pair<int, int>> seeds = {{sr, sc}};
    while (!seeds.empty()) {
      const auto [r, c] = seeds.back();
      seeds.pop_back();
      vector<int>& row = image[r];
      if (row[c] != old_color) continue;
      int begin = c, end = c + 1;
      while (begin > 0 && row[begin - 1] == old_color) --begin;
      while (end < n && row[end] == old_color) ++end;
      fill(row.begin() + begin, row.begin() + end, color);
      for (const int next : {r - 1, r + 1}) {
        if (next < 0 || next >= m) continue;
        for (int i = begin; i < end; ++i) {
          if (image[next][i] != old_color) continue;
          if (i == begin || image[next][i - 1] != old_color) seeds.emplace_back(next, i);
        }
      }
    }
    return image;
  }
};
