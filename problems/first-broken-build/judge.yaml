format: 1
title: First Broken Build
input:  # What the interactor reads. A solution is told only n.
  - n first
constraints:
  - 1 <= first <= n <= 10^9
limits: {time: 1s, memory: 256MiB}
interactor: interactor.cpp
solutions:
  bisection.cpp: AC
  one_by_one.cpp: WA
  skips_the_middle.cpp: WA
  no_flush.cpp: TLE
