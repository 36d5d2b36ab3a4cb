about: a guess at a hidden number, answered with -1 if it is too high, 1 if too low, and else 0
says: '-1\b[^\n\d]{0,40}\b((guess|num\w*) is (too )?(high|great|larg|big)|(my|picked|hidden|secret) number is (lower|less|smaller))'
unless: '-1\b[^\n\d]{0,40}\b(my|picked|hidden|secret) number is (high|great|larg|big)'
hidden: int picked
finds: picked
functions:
  - declared: int guess(int number)
    named: \w*(guess|compare)\w*
    code: |
      if number > hidden.picked:
          return -1
      if number < hidden.picked:
          return 1
      return 0
