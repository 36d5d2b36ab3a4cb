about: a hidden text that is read in blocks, for several requests to one object
says: \bread(\d{1,3})\b
hidden: string text, vector<int> requests
state: int position
supplies: [buffer, wanted]
result: vector<int>
settles: guaranteed (to have enough space|that in a given test case the same buffer)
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
  counts = []
  for wanted in hidden.requests:
      buffer = letters(wanted)
      got = reader.@METHOD@(@ARGUMENTS@)
      if got < 0 or got > wanted or taken + got > len(hidden.text):
          reject("returned", got, "which is more or less than can have been read")
      for place in range(0, got):
          if buffer[place] != item(hidden.text, taken + place):
              reject("left a wrong character at index", place, "of the buffer")
      taken += got
      counts.append(got)
  return counts
answer: |
  int left = @text@.size();
  for (int& count : @requests@) left -= count = min(count, left);
  return @requests@;
