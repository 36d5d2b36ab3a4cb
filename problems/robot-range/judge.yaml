format: 1
title: Robot Range
aliases: [offer-13]
signature: int movingCount(int m, int n, int k)
other_names: [wardrobeFinishing]
constraints:
  - 1 <= m, n <= 100
  - 0 <= k <= 20
limits: {time: 1s, memory: 256MiB}
reference: breadth_first.cpp
oracle: {file: spread_until_stable.cpp, while: m * n <= 10000}  # every legal input
solutions:
  breadth_first.cpp: AC
  depth_first.cpp: AC
  reachability_table.cpp: AC
  spread_until_stable.cpp: AC
  counts_allowed_cells.cpp: WA
  every_path.cpp: TLE
