// The generator of the usual shell loop: one 4×4 grid from a seed.
#include <iostream>
#include <random>
#include <string>

int main(int /*count*/, char** words) {
  std::mt19937 random(std::stoi(words[1]));
  std::uniform_int_distribution cell(-1000, 1000);
  std::cout << "4 4\n";
  for (int i = 0; i < 16; ++i) std::cout << cell(random) << ' ';
}
