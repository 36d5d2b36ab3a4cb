// A window that grows on the right, and shrinks on the left while it costs too much.
// Time O(n), memory O(n).
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.StreamTokenizer;

public class Window {
  private static final StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

  // A double holds every integer up to 10^15 exactly.
  private static long next() throws IOException {
    in.nextToken();
    return (long) in.nval;
  }

  public static void main(String[] args) throws IOException {
    int n = (int) next();
    long k = next();
    long[] a = new long[n];
    int best = 0;
    long cost = 0;
    for (int left = 0, right = 0; right < n; ++right) {
      a[right] = next();
      cost += a[right];
      while (cost > k) cost -= a[left++];
      best = Math.max(best, right - left + 1);
    }
    System.out.println(best);
  }
}
