// A table in place of the search: letter by letter, the cells on which a trace can end.
// Time O(mn L) and memory O(mn), for a word of L letters.
// Wrong: the table forgets which cells a trace has used. It finds "aba" on [["a","b"]].
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    const int m = board.size(), n = board[0].size();
    // Cell (r, c) is at [r + 1][c + 1], inside a border on which no trace ends.
    vector<vector<bool>> ends(m + 2, vector<bool>(n + 2));
    for (size_t i = 0; i < word.size(); ++i) {
      vector<vector<bool>> next(m + 2, vector<bool>(n + 2));
      bool any = false;
      for (int r = 1; r <= m; ++r) {
        for (int c = 1; c <= n; ++c) {
          if (board[r - 1][c - 1] != word[i]) continue;
          if (i == 0 || ends[r - 1][c] || ends[r + 1][c] || ends[r][c - 1] || ends[r][c + 1]) {
            next[r][c] = true;
            any = true;
          }
        }
      }
      if (!any) return false;
      ends = std::move(next);
    }
    return true;
  }
};
