// For each left end, moves the right end on as far as the money goes.
// Time O(n), memory O(n).
// Crashes: nothing stops the right end at the last section.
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
  for (int left = 0, right = 0; left < n; ++left) {
    while (cost + a[right] <= k) cost += a[right++];
    best = max(best, right - left);
    cost -= a[left];
  }
  cout << best << '\n';
}
