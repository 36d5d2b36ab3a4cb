// The greatest difference between two numbers, by trying every pair.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<int> a(n);
  for (int& x : a) std::cin >> x;
  int best = 0;
  for (const int x : a) {
    for (const int y : a) best = std::max(best, x - y);
  }
  std::cout << best << '\n';
}
