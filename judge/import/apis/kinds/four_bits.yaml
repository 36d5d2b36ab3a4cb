about: how far four bits of a hidden array agree, as 4, 2 or 0
says: '\b4 ?: if [^\n]*same[\s\S]*\b(\d) ?\* ?n times'
hidden: vector<int> array
settles: \d ?\* ?n times
functions:
  - declared: int query(int a, int b, int c, int d)
    named: query
    code: |
      if a < 0 or a >= b or b >= c or c >= d or d >= len(hidden.array):
          reject("asked about", a, b, c, d, "but these are not increasing indexes of the array")
      ones = hidden.array[a] + hidden.array[b] + hidden.array[c] + hidden.array[d]
      if ones == 2:
          return 0
      if ones == 1 or ones == 3:
          return 2
      return 4
  - declared: int length()
    named: length|len|count
    optional: true
    code: return len(hidden.array)
call: |
  limit_calls("@query@", @SAID1@ * len(hidden.array))
  return @CALL@
