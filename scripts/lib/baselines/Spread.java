import java.util.Arrays;
import java.util.Scanner;

/** The greatest difference between two numbers, by sorting. */
public class Spread {
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    int[] a = new int[in.nextInt()];
    for (int i = 0; i < a.length; i++) a[i] = in.nextInt();
    Arrays.sort(a);
    System.out.println(a[a.length - 1] - a[0]);
  }
}
