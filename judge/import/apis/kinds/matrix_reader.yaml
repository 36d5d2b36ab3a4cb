about: a reader of a hidden matrix
hidden: vector<vector<int>> matrix
functions:
  - declared: int get(int row, int column)
    named: get|at
    code: |
      if row < 0 or row >= len(hidden.matrix) or column < 0 or column >= len(hidden.matrix[row]):
          reject("read row", row, "and column", column, "which is outside the hidden matrix")
      return hidden.matrix[row][column]
  - declared: vector<int> dimensions()
    named: dimensions?|shape|size
    optional: true
    code:
      any: return [len(hidden.matrix), len(hidden.matrix[0])]
      cpp: return {len(hidden.matrix), len(hidden.matrix[0])};
      java: return Arrays.asList(len(hidden.matrix), len(hidden.matrix[0]));
