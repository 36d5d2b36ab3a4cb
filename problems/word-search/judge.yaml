format: 1
title: Word Search
aliases: [79, offer-12]
signature: bool exist(vector<vector<char>>& board, string word)
other_names: [wordPuzzle]
constraints:
  - m == board.length
  - n == board[i].length
  - 1 <= m, n <= 6
  - 1 <= word.length <= 15
  - board and word consist of only lowercase and uppercase English letters
limits: {time: 500ms, memory: 256MiB}
reference: pruned_by_letter_counts.cpp
oracle: {file: list_simple_paths.cpp, while: m * n <= 12}
solutions:
  pruned_by_letter_counts.cpp: AC
  backtracking.cpp: AC
  list_simple_paths.cpp: TLE
  board_by_value.cpp: TLE
  never_unmarks.cpp: WA
  reuses_cells.cpp: WA
  static_flag.cpp: {default: AC, leetcode: WA}
