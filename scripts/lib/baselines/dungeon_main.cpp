// What a contestant writes around a solution to run it. The solution is included ahead of this.
#include <iostream>
#include <vector>

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  std::vector<std::vector<int>> dungeon(rows, std::vector<int>(columns));
  for (auto& row : dungeon) {
    for (int& cell : row) std::cin >> cell;
  }
  std::cout << Solution().calculateMinimumHP(dungeon) << '\n';
}
