about: a comparison of the sums of two ranges of a hidden array, as 1, 0 or -1
says: \b1 if [^\n]*\+[^\n]* > [^\n]*\+
hidden: vector<int> array
functions:
  - declared: int compare(int l, int r, int x, int y)
    named: compare\w*
    code: |
      if l < 0 or l > r or r >= len(hidden.array) or x < 0 or x > y or y >= len(hidden.array):
          reject("compared", l, "to", r, "with", x, "to", y, "but these are not two ranges of the array")
      hidden.difference = 0
      for i in range(l, r + 1):
          hidden.difference += hidden.array[i]
      for i in range(x, y + 1):
          hidden.difference -= hidden.array[i]
      if hidden.difference > 0:
          return 1
      if hidden.difference < 0:
          return -1
      return 0
  - declared: int length()
    named: length|len|count
    optional: true
    code: return len(hidden.array)
state: long long difference
