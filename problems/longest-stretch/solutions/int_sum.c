// The sliding window.
// Time O(n), memory O(n).
// Wrong: the cost has 32 bits, and five of the highest tolls overflow it.
#include <stdio.h>

static unsigned a[200000];

int main(void) {
  int n;
  long long k;
  scanf("%d %lld", &n, &k);
  for (int i = 0; i < n; ++i) scanf("%u", &a[i]);

  int best = 0;
  unsigned cost = 0;
  for (int left = 0, right = 0; right < n; ++right) {
    cost += a[right];
    while (cost > k) cost -= a[left++];
    if (right - left + 1 > best) best = right - left + 1;
  }
  printf("%d\n", best);
}
