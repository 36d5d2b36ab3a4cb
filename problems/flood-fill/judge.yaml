format: 1
title: Flood Fill
aliases: [733]
signature: vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color)
constraints:
  - m == image.length
  - n == image[i].length
  - 1 <= m, n <= 50
  - 0 <= image[i][j], color < 2^16
  - 0 <= sr < m
  - 0 <= sc < n
limits: {time: 1s, memory: 256MiB}
reference: breadth_first.cpp
oracle: {file: spread_until_stable.cpp, while: m * n <= 900}
solutions:
  breadth_first.cpp: AC
  depth_first.cpp: AC
  scanline.cpp: AC
  spread_until_stable.cpp: AC
  no_same_color_check.cpp: RE  # a stack overflow
  marks_on_pop.cpp: TLE or MLE
  eight_neighbours.cpp: WA
  bound_off_by_one.cpp: RE
