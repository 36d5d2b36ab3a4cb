about: a robot that faces up in a hidden room, where 0 is a wall, and has to clean each other cell
says: \b0 [^\n]{0,20}wall
hidden: vector<vector<int>> room, int row, int column
state: int down, int right
result: string
functions:
  - declared: bool move()
    named: move
    code: |
      row = hidden.row + hidden.down
      column = hidden.column + hidden.right
      if row < 0 or row >= len(hidden.room) or column < 0 or column >= len(hidden.room[row]):
          return False
      if hidden.room[row][column] == 0:
          return False
      hidden.row = row
      hidden.column = column
      return True
  - declared: void turnLeft()
    named: turn_?left
    code: |
      down = hidden.down
      hidden.down = -hidden.right
      hidden.right = down
  - declared: void turnRight()
    named: turn_?right
    code: |
      down = hidden.down
      hidden.down = hidden.right
      hidden.right = -down
  - declared: void clean()
    named: clean
    code: hidden.room[hidden.row][hidden.column] = 2
call: |
  hidden.down = -1
  @CALL@
  for at_row in range(0, len(hidden.room)):
      for at_column in range(0, len(hidden.room[at_row])):
          if hidden.room[at_row][at_column] == 1:
              reject("did not clean the cell in row", at_row, "and column", at_column)
  return @OUTPUT@
implies:
  - when: all the empty cells can be (visited|reached) from the starting position
    lines: ["@room@ has exactly one island"]
answer: return @OUTPUT@;
