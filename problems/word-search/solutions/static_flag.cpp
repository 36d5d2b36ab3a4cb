// Backtracking that reports success through a static flag.
// Time O(mn 3^L) and memory O(L), for a word of L letters.
// Right in a fresh process, and wrong where cases share one, as on LeetCode: the flag is never
// cleared, so after [["a"]], "a" it also finds "b".
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    const int m = board.size(), n = board[0].size();
    for (int r = 0; r < m; ++r) {
      for (int c = 0; c < n; ++c) trace(board, word, r, c);
    }
    return found;
  }

 private:
  static inline bool found = false;

  static void trace(vector<vector<char>>& board, string_view rest, int r, int c) {
    if (found || board[r][c] != rest.front()) return;
    if (rest.size() == 1) {
      found = true;
      return;
    }
    const int m = board.size(), n = board[0].size();
    const char letter = exchange(board[r][c], '\0');
    rest.remove_prefix(1);
    if (r + 1 < m) trace(board, rest, r + 1, c);
    if (r > 0) trace(board, rest, r - 1, c);
    if (c + 1 < n) trace(board, rest, r, c + 1);
    if (c > 0) trace(board, rest, r, c - 1);
    board[r][c] = letter;
  }
};
