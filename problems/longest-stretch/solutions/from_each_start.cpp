// From each section, drives on until the money runs out.
// Time O(n^2), memory O(n).
// Too slow when the budget covers long stretches.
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
  for (int left = 0; left < n; ++left) {
    int right = left;
    for (long long cost = 0; right < n && cost + a[right] <= k; ++right) cost += a[right];
    best = max(best, right - left);
  }
  cout << best << '\n';
}
