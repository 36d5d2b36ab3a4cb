// A window that grows on the right, and shrinks on the left while it costs too much.
// Time O(n), memory O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n;
  long long k;
  cin >> n >> k;
  vector<int> a(n);
  for (int& toll : a) cin >> toll;

  int best = 0;
  long long cost = 0;
  for (int left = 0, right = 0; right < n; ++right) {
    cost += a[right];
    while (cost > k) cost -= a[left++];
    best = max(best, right - left + 1);
  }
  cout << best << '\n';
}
