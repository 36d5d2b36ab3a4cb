// Java classes as pasted from the site, and Java programs that are run many times in one process.

#include "judge/e2e/pasted_function.h"

namespace judge::e2e {
namespace {

using JavaClass = PastedFunction;
using testing::ElementsAre;

/// The body is on line 3.
std::string java_twice(const std::string& body) {
  return "class Solution {\n  public long twice(int n) {\n    " + body +
         "\n  }\n  int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }\n}\n";
}

TEST_F(JavaClass, HasTheImportsOfTheSiteInAFileOfAnyName) {
  expect_accepted(submit("2. twice.java", R"(/* Any comment. */ package my.answers;
    public class Solution {
      private long twice(long n) { return 0; }
      public long twice(int n) {
        Function<Integer, BigInteger> big = BigInteger::valueOf;
        Set<Pair<Integer, Integer>> pairs = new HashSet<>(List.of(new Pair<>(n, n)));
        pairs.add(new javafx.util.Pair<>(n, n));
        return big.apply(IntStream.of(n, n).sum() * pairs.size()).longValue();
      }
    })"));
}

TEST_F(JavaClass, MayDefineItsOwnNodesAndTakeAnyKindOfList) {
  state("vector<ListNode*> f(ListNode* head, vector<vector<int>>& rows, vector<char>& signs)",
        "Input: head = [1,2], rows = [[3],[4]], signs = [\"-\"]\nOutput: [[1,2],[-4]]\n");
  expect_accepted(submit("a.java", R"(
    class ListNode { private ListNode next; int val; ListNode(int x) { val = x; } }
    class Pair { char sign; }
    class Solution {
      public Deque<ListNode> f(ListNode head, List<long[]> rows, List<Character> signs) {
        Pair pair = new Pair();
        pair.sign = signs.get(0);
        ListNode last = new ListNode(Integer.parseInt("" + pair.sign + rows.get(1)[0]));
        return new ArrayDeque<>(List.of(head, last));
      }
    })"));
}

TEST_F(JavaClass, CompileErrorsShowTheFileAsItWasWritten) {
  expect_failure(submit("mine.java", "class Solution { int x = y; }"), "CE",
                 R"(mine.java:1: error: cannot find symbol\nclass Solution { int x = y; }\n)" +
                     std::string(25, ' ') + "^");
  expect_failure(submit("mine.java", "\nclass Solution { int twice(String n) { return 0; } }"),
                 "CE", "mine.java:2: error: class Solution has no method twice(int)");
  expect_failure(submit("mine.java", "class Other {}"), "CE", "there is no class Solution");
}

TEST_F(JavaClass, RecursesDeeplyAndFailsWithinTheLimits) {
  expect_accepted(submit("a.java", java_twice("return depth(1_000_000) / 250_000;")));
  expect_failure(submit("a.java", java_twice("return depth(-1);")), "RE", "stack overflow", 5);
  expect_failure(submit("a.java", java_twice("return new long[n << 27].length;")), "MLE");
  expect_failure(submit("a.java", java_twice("for (;;) {}"), {"--time-limit", "200ms"}), "TLE");
  expect_failure(submit("a.java",
                        "class Solution {\n  static int x = List.of(1).get(1);\n"
                        "  long twice(int n) { return x; } }"),
                 "RE", "IndexOutOfBoundsException", 2);
}

TEST_F(JavaClass, StaticsAreFreshInEachCase) {
  EXPECT_THAT(lasting_answers("a.java", R"(
    class Helper { static int calls = 1; }
    class Solution {
      static final List<Integer> seen = new ArrayList<>();
      long twice(int n) { seen.add(n); return seen.size() * n * ++Helper.calls; }
    })"),
              ElementsAre(4, 4, 4));
}

/// `members` are those of the class Main, beside a main that runs `body`.
compile::Program java_program(const std::string& members, const std::string& body) {
  return whole_program(
      "Main.java", "import java.io.*;\nimport java.util.*;\npublic class Main {" + members +
                       "public static void main(String[] args) throws Exception {" + body + "}}");
}

TEST(LastingJava, StaticsAreFreshAndAreInitialisedInOrder) {
  const std::string members = R"(
    static final Scanner in = new Scanner(System.in);
    static final long BIG = 1L << 40;
    static int calls, first = in.nextInt();
    static class Counter { static double total; }
    static class Late { static int second = in.nextInt(); }
    enum Kind { ONLY; int uses; })";
  expect_fresh_cases(java_program(members, R"(
    Runnable count = () -> Counter.total += BIG + ++calls;
    count.run();
    System.out.println(first + " " + Counter.total + " " + in.nextInt());
    if (first == 2) System.out.println(Late.second);
    if (first == 3) System.out.println(++Kind.ONLY.uses);)"),
                     {"1 5 never read", "1 6", "2 7 8", "2 9 10", "3 0", "3 0"});
}

TEST(LastingJava, StreamsAndSettingsAreFresh) {
  expect_fresh_cases(java_program("", R"(
    int how = new FileInputStream(FileDescriptor.in).read();
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out));
    System.out.printf("%.1f %s %c é", 0.5, System.getProperty("mine"), System.in.read());
    out.print(Thread.getDefaultUncaughtExceptionHandler());
    System.out.write('?');
    Locale.setDefault(Locale.GERMANY);
    System.setProperty("mine", "set");
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {});
    if (how == 'c') { out.close(); System.in.close(); System.err.close(); }
    if (how == 's') { System.setOut(null); System.setIn(null); }
    else System.out.println("unless closed");)"),
                     {"a1 and more", "c2", "s3", "a4"});
}

TEST(LastingJava, ThreadsAndHooksRunToTheirEnd) {
  const std::string members = "static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }";
  expect_fresh_cases(java_program(members, R"(
    int n = new Scanner(System.in).nextInt();
    PrintWriter out = new PrintWriter(System.out);
    Runtime.getRuntime().addShutdownHook(new Thread(out::close));
    Thread first = Thread.currentThread();
    out.println(first.getName());
    first.setName("changed");
    new Thread(null, () -> {
      try { first.join(); } catch (InterruptedException e) {}
      out.println(depth(n));
      if (n == 1) System.exit(0);
      if (n == 2) Runtime.getRuntime().halt(0);
      out.println("end");
    }, "solver", 1 << 28).start();)"),
                     {"500000", "1", "2", "3"});
}

TEST(LastingJava, AnExitOrAnExceptionEndsOnlyTheCase) {
  const compile::Program program = java_program("", R"(
    int n = new Scanner(System.in).nextInt();
    System.out.print(6 / n);
    java.util.function.IntConsumer exit = System::exit;
    try { exit.accept(n - 1); } finally { System.out.print("never"); })");
  EXPECT_THAT(lasting_outputs(program, {"1", "3", "0", "1"}),
              ElementsAre("6", "2status 2", "status 1", "6"));
}

TEST(LastingJava, WhatCannotBeUndoneEndsTheProcess) {
  const compile::Program program = java_program("", R"(
    int how = System.in.read();
    System.out.write(new byte[] {(byte) how});
    Thread sleeper = new Thread(() -> { for (;;) java.util.concurrent.locks.LockSupport.park(); });
    sleeper.setDaemon(true);
    if (how == 'd') sleeper.start();
    if (how == 'p') System.setProperty("java.util.Arrays.useLegacyMergeSort", "true");)");
  EXPECT_THAT(lasting_outputs(program, {"a", "d", "a"}), ElementsAre("a", "d"));
  EXPECT_THAT(lasting_outputs(program, {"a", "p", "a"}), ElementsAre("a", "p"));
  EXPECT_THAT(lasting_outputs(java_program("", R"(
    System.out.print(java.util.logging.Logger.getGlobal().getLevel());)"),
                              {"", ""}),
              ElementsAre("null"));
}

}  // namespace
}  // namespace judge::e2e
