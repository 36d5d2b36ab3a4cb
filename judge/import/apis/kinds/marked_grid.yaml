about: a robot in a hidden grid, where -1 is its start, 0 a wall and 2 the target
says: == -1 [^\n]*(robot|start)[\s\S]*== 0 [^\n]*blocked[\s\S]*== 2 [^\n]*target
hidden: vector<vector<int>> grid
state: int row, int column
settles: starting cell and the target cell are different
functions:
  - declared: bool canMove(char direction)
    named: can_?move
    code: |
      row = hidden.row
      column = hidden.column
      if direction == 'U':
          row -= 1
      elif direction == 'D':
          row += 1
      elif direction == 'L':
          column -= 1
      elif direction == 'R':
          column += 1
      else:
          reject("gave a direction other than U, D, L and R")
      is_open = row >= 0 and row < len(hidden.grid) and column >= 0 and column < len(hidden.grid[row])
      is_open = is_open and hidden.grid[row][column] != 0
      return is_open
  - declared: void move(char direction)
    named: move
    code: |
      row = hidden.row
      column = hidden.column
      if direction == 'U':
          row -= 1
      elif direction == 'D':
          row += 1
      elif direction == 'L':
          column -= 1
      elif direction == 'R':
          column += 1
      else:
          reject("gave a direction other than U, D, L and R")
      is_open = row >= 0 and row < len(hidden.grid) and column >= 0 and column < len(hidden.grid[row])
      is_open = is_open and hidden.grid[row][column] != 0
      if is_open:
          hidden.row = row
          hidden.column = column
  - declared: bool isTarget()
    named: is_?target
    code: return hidden.grid[hidden.row][hidden.column] == 2
call: |
  for at_row in range(0, len(hidden.grid)):
      for at_column in range(0, len(hidden.grid[at_row])):
          if hidden.grid[at_row][at_column] == -1:
              hidden.row = at_row
              hidden.column = at_column
  return @CALL@
