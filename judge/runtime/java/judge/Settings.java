package judge;

import java.io.File;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;

/** The settings of the Java machine that a program can change, as they were at construction. */
final class Settings {
  /** The sandbox allows twice as many descriptors. A new one gets the lowest number free. */
  private static final File MANY_DESCRIPTORS = new File("/dev/fd/128");

  private final InputStream in = System.in;
  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private final Locale locale = Locale.getDefault();
  private final Locale displayLocale = Locale.getDefault(Locale.Category.DISPLAY);
  private final Locale formatLocale = Locale.getDefault(Locale.Category.FORMAT);
  private final Properties properties = (Properties) System.getProperties().clone();

  /** False if that is not enough for the next case to find the machine as the first one did. */
  boolean restore() {
    System.setIn(in);
    System.setOut(out);
    System.setErr(err);
    Locale.setDefault(locale);
    Locale.setDefault(Locale.Category.DISPLAY, displayLocale);
    Locale.setDefault(Locale.Category.FORMAT, formatLocale);
    Thread.setDefaultUncaughtExceptionHandler(null);
    return restoreProperties() && !MANY_DESCRIPTORS.exists();
  }

  private boolean restoreProperties() {
    Properties changed = System.getProperties();
    if (changed.equals(properties)) return true;
    System.setProperties((Properties) properties.clone());
    TimeZone.setDefault(null); // It is read from a property, when it is next needed.
    Set<String> names = new HashSet<>(changed.stringPropertyNames());
    names.addAll(properties.stringPropertyNames());
    for (String name : names) {
      // The library reads each of its own properties once, and keeps the value.
      if (name.matches("(java|jdk|sun)\\..*")
          && !Objects.equals(changed.get(name), properties.get(name))) {
        return false;
      }
    }
    return true;
  }
}
