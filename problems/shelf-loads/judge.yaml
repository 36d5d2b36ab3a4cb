format: 1
title: Shelf Loads
input:
  - n q
  - a[1..n]
  - "q lines: 1 p x | 2 l r"
constraints:
  - 1 <= n, q <= 2 * 10^5
  - 0 <= a[i] <= 10^9
  - 1 <= p <= n
  - 0 <= x <= 10^9
  - 1 <= l <= r <= n
  - at least one call will be made to type2
limits: {time: 1s, memory: 256MiB}
reference: fenwick_tree.cpp
oracle: {file: add_up.py, while: n <= 100}
solutions:
  fenwick_tree.cpp: AC
  square_root_blocks.cpp: AC
  forgets_the_new_load.cpp: WA
  int_total.cpp: WA
  walk_the_shelves.cpp: TLE
