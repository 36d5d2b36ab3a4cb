format: 1
title: Dungeon Game
aliases: [174]
signature: int calculateMinimumHP(vector<vector<int>>& dungeon)
constraints:
  - m == dungeon.length
  - n == dungeon[i].length
  - 1 <= m, n <= 200
  - -1000 <= dungeon[i][j] <= 1000
limits: {time: 1s, memory: 256MiB}
reference: dp_from_goal.cpp
oracle: {file: every_path.cpp, while: m + n <= 14}
solutions:
  dp_from_goal.cpp: AC
  dp_one_row.cpp: AC
  binary_search_health.cpp: AC
  every_path.cpp: TLE
  bfs_state_search.cpp: WA and TLE
  bfs_pareto.cpp: TLE
  forward_greedy.cpp: WA
