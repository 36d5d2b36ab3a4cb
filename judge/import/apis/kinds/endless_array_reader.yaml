about: a reader of a hidden array, which answers 2^31 - 1 outside it
says: (2\^?31 ?- ?1|2147483647)[^\n]*(out of (the )?(bound|range)|(past|beyond) the end)|(out of (the )?(bound|range)|(past|beyond) the end)[^\n]*(2\^?31 ?- ?1|2147483647)
hidden: vector<int> array
functions:
  - declared: int get(long long index)
    named: get|at
    code: |
      if index < 0 or index >= len(hidden.array):
          return 2147483647
      return item(hidden.array, index)
