// Backtracking, after two cheap steps: give up if the board has too few of some letter, and trace
// the word from the end whose letter is rarer on the board.
// Time O(mn 3^L) and memory O(L), for a word of L letters.
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    array<int, 128> supply{};
    for (const vector<char>& row : board) {
      for (const char letter : row) ++supply[letter];
    }
    if (supply[word.back()] < supply[word.front()]) reverse(word.begin(), word.end());
    for (const char letter : word) {
      if (--supply[letter] < 0) return false;
    }
    const int m = board.size(), n = board[0].size();
    for (int r = 0; r < m; ++r) {
      for (int c = 0; c < n; ++c) {
        if (trace(board, word, r, c)) return true;
      }
    }
    return false;
  }

 private:
  static bool trace(vector<vector<char>>& board, string_view rest, int r, int c) {
    if (board[r][c] != rest.front()) return false;
    if (rest.size() == 1) return true;
    const int m = board.size(), n = board[0].size();
    const char letter = exchange(board[r][c], '\0');
    rest.remove_prefix(1);
    const bool found =
        (r + 1 < m && trace(board, rest, r + 1, c)) || (r > 0 && trace(board, rest, r - 1, c)) ||
        (c + 1 < n && trace(board, rest, r, c + 1)) || (c > 0 && trace(board, rest, r, c - 1));
    board[r][c] = letter;
    return found;
  }
};
