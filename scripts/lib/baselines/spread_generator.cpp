// The generator of the usual shell loop: up to six numbers from a seed.
#include <iostream>
#include <random>
#include <string>

int main(int /*count*/, char** words) {
  std::mt19937 random(std::stoi(words[1]));
  const int n = std::uniform_int_distribution(1, 6)(random);
  std::cout << n << '\n';
  for (int i = 0; i < n; ++i) std::cout << std::uniform_int_distribution(-100, 100)(random) << ' ';
}
