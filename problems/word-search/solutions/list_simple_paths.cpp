// Lists every simple path that spells the first letter, then the first two, and so on. Plainly
// right, so it is the oracle.
// Time O((mn)^2 3^L) and memory O(mn L 3^L), for a word of L letters.
// Too slow and too large: a full board of one letter has millions of such paths.
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    const int m = board.size(), n = board[0].size();
    vector<Path> paths = {Path{}};
    for (const char letter : word) {
      vector<Path> longer;
      for (const Path& path : paths) {
        for (int r = 0; r < m; ++r) {
          for (int c = 0; c < n; ++c) {
            if (board[r][c] != letter || !can_extend(path, r, c)) continue;
            longer.push_back(path);
            longer.back().emplace_back(r, c);
          }
        }
      }
      paths = std::move(longer);
    }
    return !paths.empty();
  }

 private:
  using Path = vector<pair<int, int>>;

  static bool can_extend(const Path& path, int r, int c) {
    if (path.empty()) return true;
    const auto [last_r, last_c] = path.back();
    return abs(r - last_r) + abs(c - last_c) == 1 &&
           find(path.begin(), path.end(), pair{r, c}) == path.end();
  }
};
