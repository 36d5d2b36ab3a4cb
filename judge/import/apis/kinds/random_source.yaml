about: a source of uniform random integers, the same in each case
says: range \[1, ?(\d{1,4})\][\s\S]*?range \[1, ?(\d{1,3})\]
hidden: int count
state: long long seed
result: vector<int>
functions:
  - declared: int draw()
    named: rand\w*
    code:
      any: |
        hidden.seed = hidden.seed * 48271 % 2147483647
        return hidden.seed % @SAID1@ + 1
      java: |
        hidden.seed = hidden.seed * 48271 % 2147483647;
        return (int) (hidden.seed % @SAID1@ + 1);
call: |
  hidden.seed = 123456789
  drawer = @SOLUTION@
  drawn = []
  for turn in range(0, hidden.count):
      drawn.append(drawer.@METHOD@())
  return drawn
checker: |
  // The draws have to be in range, uniform and independent. Each count is held to Chernoff's
  // bound, so that a right solution fails a case with a probability below 10^-12.

  constexpr int values = @SAID2@;

  // The outcome that came too often or too seldom, or -1.
  int unlikely(const vector<int>& counts) {
    const double total = accumulate(counts.begin(), counts.end(), 0.0);
    const double mean = total / counts.size();
    const auto term = [](double seen, double due) { return seen == 0 ? 0 : seen * log(seen / due); };
    for (int i = 0; i < ssize(counts); ++i) {
      const double surprise = term(counts[i], mean) + term(total - counts[i], total - mean);
      if (surprise > log(4e12 * counts.size())) return i;
    }
    return -1;
  }

  string check(int count, vector<int>& expected, vector<int>& actual) {
    if (ssize(actual) != count) return "there are not " + to_string(count) + " draws";
    vector<int> singles(values), pairs(values * values);
    for (int i = 0; i < count; ++i) {
      if (actual[i] < 1 || actual[i] > values) {
        return to_string(actual[i]) + " is not from 1 to " + to_string(values);
      }
      ++singles[actual[i] - 1];
      if (i % 2 == 1) ++pairs[(actual[i - 1] - 1) * values + actual[i] - 1];
    }
    if (const int one = unlikely(singles); one >= 0) {
      return "not uniform: " + to_string(one + 1) + " came " + to_string(singles[one]) +
             " times in " + to_string(count);
    }
    if (const int two = unlikely(pairs); two >= 0) {
      return "not independent: " + to_string(two / values + 1) + " then " +
             to_string(two % values + 1) + " came " + to_string(pairs[two]) + " times in " +
             to_string(count / 2) + " pairs";
    }
    return "";
  }
