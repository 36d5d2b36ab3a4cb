about: the number of bits in which a number equals a hidden one, which it then changes by XOR
says: (?:both .* have the same value[\s\S]*\w+ = \w+ XOR \w+)[\s\S]*first (\d+) bits
hidden: int secret
finds: secret
settles: wouldn.t be reliable|not be reliable
functions:
  - declared: int equal(int number)
    named: \w*bits?\w*
    code: |
      hidden.secret ^= number
      count = 0
      for bit in range(0, @SAID1@):
          count += 1 - ((hidden.secret >> bit) & 1)
      return count
