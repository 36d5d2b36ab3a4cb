about: a question whether two elements have the same hidden label, which is false outside the array
hidden: vector<int> labels
implies:
  - when: given an integer (\w+)\b
    keep: true
    lines: ['@labels@.length == \1']
functions:
  - declared: bool same(int a, int b)
    named: \w*same\w*
    code: |
      if a < 0 or a >= len(hidden.labels) or b < 0 or b >= len(hidden.labels):
          return False
      return hidden.labels[a] == hidden.labels[b]
