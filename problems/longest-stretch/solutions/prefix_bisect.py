# Prefix sums never fall, so bisection finds how far the money goes from each start.
# Time O(n log n), memory O(n).
from bisect import bisect_right
from itertools import accumulate

n, k = map(int, input().split())
paid = [0, *accumulate(map(int, input().split()))]
print(max(bisect_right(paid, paid[left] + k) - 1 - left for left in range(n)))
