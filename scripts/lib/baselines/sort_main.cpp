#include <bits/stdc++.h>

int main() {
  std::ios::sync_with_stdio(false);
  int count = 0;
  std::cin >> count;
  std::vector<int> numbers(count);
  for (int& number : numbers) std::cin >> number;
  std::sort(numbers.begin(), numbers.end());
  for (const int number : numbers) std::cout << number << ' ';
}
