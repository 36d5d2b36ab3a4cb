package judge;

import java.util.List;
import java.util.Set;

/** What a program may do beyond its own classes, told by the fields and methods that it uses. */
final class Effects {
  /** Their classes keep no state but what Settings restores, or IRREVERSIBLE changes. */
  private static final List<String> KNOWN_PACKAGES = List.of(
      "java/awt", "java/awt/geom", "java/io", "java/lang", "java/lang/invoke", "java/lang/ref",
      "java/lang/reflect", "java/lang/runtime", "java/math", "java/nio", "java/nio/channels",
      "java/nio/charset", "java/nio/file", "java/text", "java/time", "java/time/format",
      "java/time/temporal", "java/util", "java/util/concurrent", "java/util/concurrent/atomic",
      "java/util/concurrent/locks", "java/util/function", "java/util/random", "java/util/regex",
      "java/util/stream", "javafx/util", "judge/site");

  /** Parts of the names of members. */
  private static final List<String> IRREVERSIBLE = List.of(
      ".setAccessible", ".trySetAccessible", "java/lang/System.setSecurityManager",
      "java/lang/System.load", "java/lang/System.console", "java/lang/System.inheritedChannel",
      "java/lang/IO.readln", "java/util/TimeZone.setDefault", "java/io/File.deleteOnExit",
      "java/lang/ref/Cleaner.", ".ofVirtual", ".startVirtualThread", ".newVirtualThread",
      "java/util/concurrent/ForkJoinPool.commonPool", "java/util/concurrent/CompletableFuture.");

  private static final List<String> THREADS = List.of(
      "java/lang/Thread.", "java/lang/ThreadGroup.", "java/util/Timer.",
      "java/util/concurrent/Executors.", "PoolExecutor.", "java/util/concurrent/ForkJoin");

  /** The ways to get hold of the main thread, or to end the program while that thread is busy. */
  private static final List<String> REACHING_MAIN_THREAD =
      List.of(".currentThread", ".enumerate", ".getAllStackTraces", "java/lang/ThreadGroup.",
              "java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt");

  boolean usesThreads;
  boolean reachesMainThread;
  boolean isIrreversible;

  /** Takes in a member, as in java/lang/System.exit. The classes are named in the same way. */
  void add(String member, Set<String> ownClasses) {
    // A class of the program may have inherited these from Thread.
    reachesMainThread |= hasPart(member, REACHING_MAIN_THREAD);
    String owner = member.substring(0, member.lastIndexOf('.'));
    if (owner.startsWith("[") || ownClasses.contains(owner) || owner.equals("judge/Api")) return;
    String itsPackage = owner.substring(0, Math.max(owner.lastIndexOf('/'), 0));
    usesThreads |= hasPart(member, THREADS);
    isIrreversible |= !KNOWN_PACKAGES.contains(itsPackage) || hasPart(member, IRREVERSIBLE);
  }

  private static boolean hasPart(String member, List<String> parts) {
    for (String part : parts) {
      if (member.contains(part)) return true;
    }
    return false;
  }
}
