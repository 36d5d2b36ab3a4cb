about: the number of set bits that a number shares with a hidden one
says: bits (where|at which|in which) both .* (are|have a) 1\b|set bits (in|of) \w+ (&|AND) \w+
hidden: int secret
finds: secret
settles: wouldn.t be reliable|not be reliable
functions:
  - declared: int shared(int number)
    named: \w*bits?\w*
    code: |
      count = 0
      for bit in range(0, 31):
          count += ((number & hidden.secret) >> bit) & 1
      return count
