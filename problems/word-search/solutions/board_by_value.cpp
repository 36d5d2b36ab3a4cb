// Backtracking in which each call blanks a cell of its own board, so nothing needs restoring.
// Time O((mn)^2 3^L) and memory O(mn L), for a word of L letters.
// Too slow: every call copies the board, with an allocation for each row, and a board of one letter
// takes millions of calls.
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    const int m = board.size(), n = board[0].size();
    for (int r = 0; r < m; ++r) {
      for (int c = 0; c < n; ++c) {
        if (trace(board, word, 0, r, c)) return true;
      }
    }
    return false;
  }

 private:
  static bool trace(vector<vector<char>> board, const string& word, size_t matched, int r, int c) {
    const int m = board.size(), n = board[0].size();
    if (matched == word.size()) return true;
    if (r < 0 || r >= m || c < 0 || c >= n || board[r][c] != word[matched]) return false;
    board[r][c] = '\0';
    return trace(board, word, matched + 1, r + 1, c) || trace(board, word, matched + 1, r - 1, c) ||
           trace(board, word, matched + 1, r, c + 1) || trace(board, word, matched + 1, r, c - 1);
  }
};
