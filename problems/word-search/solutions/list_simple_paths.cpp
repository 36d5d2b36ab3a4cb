// Lists every simple path that spells a start of the word, by trying each cell of the board as the
// next one. Plainly right, so it is the oracle.
// Time O((mn)^2 3^L) and memory O(L^2), for a word of L letters.
// Too slow: a full board of one letter has millions of such paths.
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) { return completes(board, word, {}); }

 private:
  struct Path {
    set<pair<int, int>> cells;
    int last_r = 0, last_c = 0;
  };

  static bool completes(const vector<vector<char>>& board, const string& word, const Path& path) {
    if (path.cells.size() == word.size()) return true;
    const int m = board.size(), n = board[0].size();
    for (int r = 0; r < m; ++r) {
      for (int c = 0; c < n; ++c) {
        if (board[r][c] != word[path.cells.size()] || !can_extend(path, r, c)) continue;
        Path longer{path.cells, r, c};
        longer.cells.emplace(r, c);
        if (completes(board, word, longer)) return true;
      }
    }
    return false;
  }

  static bool can_extend(const Path& path, int r, int c) {
    if (path.cells.empty()) return true;
    return abs(r - path.last_r) + abs(c - path.last_c) == 1 && !path.cells.contains({r, c});
  }
};
