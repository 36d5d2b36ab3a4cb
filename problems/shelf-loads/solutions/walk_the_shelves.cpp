// Adds up the shelves for each request. Time O(n q), so too slow where the requests are wide.
#include <bits/stdc++.h>
using namespace std;

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n, q;
  cin >> n >> q;
  vector<long long> load(n + 1);
  for (int shelf = 1; shelf <= n; ++shelf) cin >> load[shelf];

  while (q--) {
    int kind, first, second;
    cin >> kind >> first >> second;
    if (kind == 1) {
      load[first] = second;
    } else {
      cout << accumulate(load.begin() + first, load.begin() + second + 1, 0LL) << '\n';
    }
  }
}
