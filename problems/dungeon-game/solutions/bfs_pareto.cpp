// The breadth-first state search, made right: a state is dropped only when one earlier state of its
// cell needed no more starting health and has no less health left.
// Time O(mn S^2) and memory O(mn S), where a cell keeps S states.
// Too slow: thousands of states can survive in a cell, and each arrival is compared with them all.
class Solution {
 public:
  int calculateMinimumHP(vector<vector<int>>& dungeon) {
    const int m = dungeon.size(), n = dungeon[0].size();
    vector<vector<vector<Knight>>> kept(m, vector<vector<Knight>>(n));
    queue<State> pending;
    pending.push({0, 0, {1, 1}});
    int best = INT_MAX;
    while (!pending.empty()) {
      auto [r, c, knight] = pending.front();
      pending.pop();
      knight.take(dungeon[r][c]);
      if (is_beaten(knight, kept[r][c])) continue;
      kept[r][c].push_back(knight);
      if (r == m - 1 && c == n - 1) best = min(best, knight.start);
      if (r + 1 < m) pending.push({r + 1, c, knight});
      if (c + 1 < n) pending.push({r, c + 1, knight});
    }
    return best;
  }

 private:
  struct Knight {
    int start, health;

    void take(int cell) {
      const int shortfall = max(0, 1 - (health + cell));
      start += shortfall;
      health += cell + shortfall;
    }
  };

  struct State {
    int row, column;
    Knight knight;
  };

  static bool is_beaten(const Knight& knight, const vector<Knight>& earlier) {
    return any_of(earlier.begin(), earlier.end(), [&](const Knight& other) {
      return other.start <= knight.start && other.health >= knight.health;
    });
  }
};
