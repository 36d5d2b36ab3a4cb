about: a robot in a hidden grid of costs, where 0 is a wall
says: == 0 [^\n]*blocked[\s\S]*\bcost\b
hidden: vector<vector<int>> grid, int row, int column, int target_row, int target_column
implies:
  - when: starting cell and the target cell are different, and neither of them is blocked
    lines:
      - 0 <= @row@, @target_row@ < @grid@.length
      - 0 <= @column@, @target_column@ < @grid@[i].length
      - "@row@ != @target_row@ or @column@ != @target_column@"
      - "@grid@[@row@][@column@] != 0"
      - "@grid@[@target_row@][@target_column@] != 0"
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
  - declared: int move(char direction)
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
      if not is_open:
          return -1
      hidden.row = row
      hidden.column = column
      return hidden.grid[row][column]
  - declared: bool isTarget()
    named: is_?target
    code: return hidden.row == hidden.target_row and hidden.column == hidden.target_column
