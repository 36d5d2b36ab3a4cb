about: >-
  one of nine increasing functions, chosen by its number. The statement shows only the first two;
  the others are the judge's own
says: f\(x, ?y\) = x \+ y[\s\S]*f\(x, ?y\) = x \* y
hidden: int formula
settles: It.s (also )?guaranteed|It is (also )?guaranteed that (the solutions of )?f\(|monotonically increasing
functions:
  - declared: int f(int x, int y)
    named: f
    code: |
      if hidden.formula == 1:
          return x + y
      if hidden.formula == 2:
          return x * y
      if hidden.formula == 3:
          return x * x + y
      if hidden.formula == 4:
          return x + y * y
      if hidden.formula == 5:
          return x * x + y * y
      if hidden.formula == 6:
          return (x + y) * (x + y)
      if hidden.formula == 7:
          return x * x * x + y * y * y
      if hidden.formula == 8:
          return x * x * y
      return x * y * y
