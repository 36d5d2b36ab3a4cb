// A valid.cpp that reads the whole input, and rejects few.
#include <algorithm>
#include <vector>

bool valid(std::vector<std::vector<int>>& dungeon) {
  return std::ranges::any_of(dungeon, [](const auto& row) { return std::ranges::max(row) != 0; });
}
