about: a hidden text that is read in blocks, for one request
says: \bread(\d{1,3})\b
hidden: string text
state: int position
supplies: [buffer]
settles: guaranteed to have enough space
functions:
  - declared: int read(char* block)
    named: read\d+
    code: |
      count = 0
      while count < @SAID1@ and hidden.position < len(hidden.text):
          block[count] = item(hidden.text, hidden.position)
          hidden.position += 1
          count += 1
      return count
call: |
  reader = @SOLUTION@
  taken = 0
  buffer = letters(@1@)
  got = reader.@METHOD@(@ARGUMENTS@)
  if got < 0 or got > @1@ or taken + got > len(hidden.text):
      reject("returned", got, "which is more or less than can have been read")
  for place in range(0, got):
      if buffer[place] != item(hidden.text, taken + place):
          reject("left a wrong character at index", place, "of the buffer")
  return got
answer: return min<int>(@text@.size(), @1@);
