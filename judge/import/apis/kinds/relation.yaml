about: a question whether one of n is related to another, by a hidden matrix
hidden: vector<vector<int>> relation
settles: will be exactly one \w+ if
supplies: [len(hidden.relation)]
functions:
  - declared: bool related(int a, int b)
    named: knows|trusts|follows|likes|beats
    code: |
      if a < 0 or a >= len(hidden.relation) or b < 0 or b >= len(hidden.relation):
          reject("asked about", a, "and", b, "where there are only", len(hidden.relation))
      return hidden.relation[a][b] == 1
