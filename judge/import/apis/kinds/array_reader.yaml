about: a reader of a hidden array
unless: out of (the )?(bound|range)|past the end|beyond the end
hidden: vector<int> array
implies:
  - when: \b(find\w* in|given) an? mountain array|mountain array \w+, return
    lines: ["@array@ is a mountain"]
functions:
  - declared: int get(long long index)
    named: get|at
    code: |
      if index < 0 or index >= len(hidden.array):
          reject("read index", index, "of a hidden array of length", len(hidden.array))
      return item(hidden.array, index)
  - declared: int length()
    named: length|len|count
    optional: true
    code: return len(hidden.array)
  - declared: long long size()
    named: size
    optional: true
    code: return len(hidden.array)
