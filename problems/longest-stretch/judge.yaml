format: 1
title: Longest Stretch
input:
  - n k
  - a[n]
constraints:
  - 1 <= n <= 2 * 10^5
  - 0 <= k <= 10^15
  - 0 <= a[i] <= 10^9
limits: {time: 1s, memory: 256MiB}
reference: two_pointers.cpp
oracle: {file: every_stretch.py, while: n <= 30}
solutions:
  two_pointers.cpp: AC
  prefix_bisect.py: AC
  int_sum.c: WA
  strict_budget.cpp: WA
  from_each_start.cpp: TLE
  runs_off_the_end.cpp: RE
