about: >-
  the width and height of letters, which grow with the font's size. The statement gives no formula;
  this one is the judge's own
says: \bfont
functions:
  - declared: int width(int size, char letter)
    named: \w*width
    code:
      any: return size + (letter - 'a') % 3
      python: return size + (ord(letter) - ord('a')) % 3
      javascript: return size + (letter.charCodeAt(0) - 'a'.charCodeAt(0)) % 3;
  - declared: int height(int size)
    named: \w*height
    code: return size
settles: guaranteed that (\w+ will return the same|for any font size)
