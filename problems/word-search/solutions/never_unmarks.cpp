// Depth-first search from each start, with a fresh set of visited cells for each.
// Time O((mn)^2), memory O(mn).
// Wrong: a cell stays marked after the trace through it has failed, though another trace from the
// same start may need it. It misses "baaaa" on the rows "aaa" and "aba".
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    const int m = board.size(), n = board[0].size();
    for (int r = 0; r < m; ++r) {
      for (int c = 0; c < n; ++c) {
        vector<vector<bool>> visited(m, vector<bool>(n));
        if (trace(board, visited, word, r, c)) return true;
      }
    }
    return false;
  }

 private:
  static bool trace(const vector<vector<char>>& board, vector<vector<bool>>& visited,
                    string_view rest, int r, int c) {
    const int m = board.size(), n = board[0].size();
    if (rest.empty()) return true;
    if (r < 0 || r >= m || c < 0 || c >= n) return false;
    if (visited[r][c] || board[r][c] != rest.front()) return false;
    visited[r][c] = true;
    rest.remove_prefix(1);
    return trace(board, visited, rest, r + 1, c) || trace(board, visited, rest, r - 1, c) ||
           trace(board, visited, rest, r, c + 1) || trace(board, visited, rest, r, c - 1);
  }
};
