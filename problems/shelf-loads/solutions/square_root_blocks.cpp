// The total of each block of shelves is kept, so a request adds whole blocks and the two ends.
// Time O(n + q sqrt n), memory O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
  cin.tie(nullptr)->sync_with_stdio(false);
  constexpr int width = 512;
  int n, q;
  cin >> n >> q;
  vector<long long> load(n + 1), block(n / width + 1);
  for (int shelf = 1; shelf <= n; ++shelf) {
    cin >> load[shelf];
    block[shelf / width] += load[shelf];
  }
  const auto total_up_to = [&](int shelf) {
    const int whole = shelf / width;
    return accumulate(block.begin(), block.begin() + whole, 0LL) +
           accumulate(load.begin() + whole * width, load.begin() + shelf + 1, 0LL);
  };

  while (q--) {
    int kind, first, second;
    cin >> kind >> first >> second;
    if (kind == 1) {
      block[first / width] += second - exchange(load[first], second);
    } else {
      cout << total_up_to(second) - total_up_to(first - 1) << '\n';
    }
  }
}
