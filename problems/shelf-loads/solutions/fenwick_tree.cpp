// A Fenwick tree of the loads, to which a change adds the difference.
// Time O((n + q) log n), memory O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  int n, q;
  cin >> n >> q;
  vector<long long> load(n + 1), tree(n + 1);
  const auto add = [&](int shelf, long long grams) {
    for (; shelf <= n; shelf += shelf & -shelf) tree[shelf] += grams;
  };
  const auto total_up_to = [&](int shelf) {
    long long total = 0;
    for (; shelf > 0; shelf -= shelf & -shelf) total += tree[shelf];
    return total;
  };
  for (int shelf = 1; shelf <= n; ++shelf) {
    cin >> load[shelf];
    add(shelf, load[shelf]);
  }

  while (q--) {
    int kind, first, second;
    cin >> kind >> first >> second;
    if (kind == 1) {
      add(first, second - load[first]);
      load[first] = second;
    } else {
      cout << total_up_to(second) - total_up_to(first - 1) << '\n';
    }
  }
}
