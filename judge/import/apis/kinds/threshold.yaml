about: a test that holds from a hidden number on
says: \b(first|smallest|earliest|lowest|least)\b[\s\S]*\b(after|following|later|onwards?|larger|greater)\b|\b(after|following|later|onwards?)\b[\s\S]*\b(first|smallest|earliest|lowest|least)\b
hidden: int first
finds: first
functions:
  - declared: bool holds(int number)
    named: (?-i:is_?[A-Za-z])\w+
    code: return number >= hidden.first
