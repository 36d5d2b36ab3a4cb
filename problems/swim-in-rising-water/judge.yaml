format: 1
title: Swim in Rising Water
aliases: [778]
signature: int swimInWater(vector<vector<int>>& grid)
constraints:
  - n == grid.length
  - n == grid[i].length
  - 1 <= n <= 50
  - 0 <= grid[i][j] < n^2
  - all values of grid are unique
limits: {time: 1s, total_time: 500ms, memory: 256MiB}
reference: union_find.cpp
oracle: {file: relax_until_stable.cpp, while: n <= 25}
solutions:
  union_find.cpp: AC
  dijkstra_minimax.cpp: AC
  dfs_binary_search.cpp: AC
  bfs_binary_search.cpp: AC
  relax_until_stable.cpp: AC
  linear_threshold_scan.cpp: TLE  # on the total: it passes every single case
  ignores_start_cell.cpp: WA
  right_and_down_only.cpp: WA
