about: a guess at a hidden word of a list, answered with the number of matching positions
says: exact matches|same (letter|character)s? (at|in) the same position
hidden: string secret, int allowed
state: vector<string> words, int found
result: string
settles: reasonable strategy
functions:
  - declared: int guess(string word)
    named: guess\w*
    code: |
      for listed in hidden.words:
          if equal(listed, word):
              matches = 0
              for i in range(0, len(word)):
                  if i < len(hidden.secret) and item(word, i) == item(hidden.secret, i):
                      matches += 1
              if equal(word, hidden.secret):
                  hidden.found = 1
              return matches
      return -1
call: |
  hidden.words = copy_of(@1@)
  limit_calls("@guess@", hidden.allowed)
  @CALL@
  if hidden.found == 0:
      reject("did not guess the secret word")
  return @OUTPUT@
answer: return @OUTPUT@;
valid: |
  // No strategy wins on every list. An input is kept only if each strategy wins that guesses no
  // word which the replies so far have ruled out.

  int matches(const string& a, const string& b) {
    int count = 0;
    for (size_t i = 0; i < min(a.size(), b.size()); ++i) count += a[i] == b[i];
    return count;
  }

  // False too if that takes more than `effort` comparisons to tell.
  bool always_wins(const vector<string>& open, const string& secret, int guesses, int& effort) {
    if (ssize(open) <= guesses) return true;
    if (guesses <= 1) return false;
    for (const string& guess : open) {
      if (guess == secret) continue;
      vector<string> rest;
      for (const string& word : open) {
        if (word != guess && matches(word, guess) == matches(secret, guess)) rest.push_back(word);
      }
      effort -= ssize(open);
      if (effort < 0 || !always_wins(rest, secret, guesses - 1, effort)) return false;
    }
    return true;
  }

  bool valid(@PARAMETERS@) {
    int effort = 200000;
    return always_wins(@1@, @secret@, @allowed@, effort);
  }
