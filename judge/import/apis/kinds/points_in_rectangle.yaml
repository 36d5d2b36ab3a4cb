about: a question whether a rectangle holds any of some hidden points
says: top.?right[^\n]*bottom.?left
hidden: vector<vector<int>> points
settles: only given to initiali[sz]e
implies:
  - when: <= ?\w+\[0\] ?<= ?(\d+)
    keep: true
    lines:
      - "@points@[i].length == @1@.length == @2@.length == 2"
      - 0 <= @points@[i][j], @1@[i], @2@[i] <= \1
  - when: each (integer )?point (may |can )?(contains?|holds?) at most (1|one)
    lines: ["all @points@[i] are distinct"]
  - when: there are at most (\d+) \w+ in th\w+ rectangle
    lines: ['0 <= @points@.length <= \1']
definitions:
  python: |
    class Point:
        def __init__(self, x, y):
            self.x, self.y = x, y

        def __getitem__(self, index):
            return (self.x, self.y)[index]
functions:
  - declared: bool any(vector<int> high, vector<int> low)
    named: (has|contains|any)\w*
    code: |
      for point in hidden.points:
          if low[0] <= point[0] and point[0] <= high[0] and low[1] <= point[1] and point[1] <= high[1]:
              return True
      return False
call:
  any: return @CALL@
  python: return @SOLUTION@.@METHOD@(@OBJECT@, Point(*@1@), Point(*@2@))
