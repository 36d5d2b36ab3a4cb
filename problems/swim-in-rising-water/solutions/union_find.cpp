// Floods the cells in order of height, joining each to its flooded neighbours, until the two
// corners share a set. The heights are a permutation, so they need no sorting and name the cells.
// Time O(n^2 α(n)), memory O(n^2).
class Solution {
 public:
  int swimInWater(vector<vector<int>>& grid) {
    const int n = grid.size();
    vector<pair<int, int>> place(n * n);
    for (int r = 0; r < n; ++r) {
      for (int c = 0; c < n; ++c) place[grid[r][c]] = {r, c};
    }
    DisjointSets pools(n * n);
    for (int t = 0;; ++t) {
      const auto [r, c] = place[t];
      for (const auto& [dr, dc] : kSteps) {
        const int nr = r + dr, nc = c + dc;
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (grid[nr][nc] < t) pools.join(t, grid[nr][nc]);
      }
      if (pools.find(grid[0][0]) == pools.find(grid[n - 1][n - 1])) return t;
    }
  }

 private:
  static constexpr int kSteps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

  class DisjointSets {
   public:
    explicit DisjointSets(int count) : parent_(count), size_(count, 1) {
      iota(parent_.begin(), parent_.end(), 0);
    }

    int find(int x) { return parent_[x] == x ? x : parent_[x] = find(parent_[x]); }

    void join(int a, int b) {
      a = find(a);
      b = find(b);
      if (a == b) return;
      if (size_[a] < size_[b]) swap(a, b);
      parent_[b] = a;
      size_[a] += size_[b];
    }

   private:
    vector<int> parent_, size_;
  };
};
