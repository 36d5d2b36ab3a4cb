// The greatest difference between two numbers, by sorting.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  int n = 0;
  std::cin >> n;
  std::vector<int> a(n);
  for (int& x : a) std::cin >> x;
  std::ranges::sort(a);
  std::cout << a.back() - a.front() << '\n';
}
