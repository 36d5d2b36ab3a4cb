# Adds up every stretch, the empty ones too.
# Time O(n^3), memory O(n).
n, k = map(int, input().split())
a = list(map(int, input().split()))
print(max(j - i for i in range(n) for j in range(i, n + 1) if sum(a[i:j]) <= k))
