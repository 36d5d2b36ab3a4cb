package judge;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The user's classes in the working folder, and the way to make them fresh for another case.
 *
 * <p>A new class loader always does that, but it discards their compiled code and linked lambdas.
 * So where it is exact, the classes are kept: their static fields are zeroed, and the static
 * initialiser of the entry class is run again. That one runs first in any case. Any other runs at
 * a moment that only the machine knows, so once its class is loaded, the loader is replaced.
 */
final class Program {
  /** A change to a class before it is loaded. */
  interface Rewrite {
    void apply(ClassFile file);
  }

  private static final String SUFFIX = ".class";
  private static final String INITIALIZER = "judge$initialize";

  /** By names with slashes, as class files have them. */
  private final Map<String, byte[]> classes = new TreeMap<>();
  private final String entryName;
  private final Set<String> withInitializer = new HashSet<>();
  private final Effects effects = new Effects();
  private boolean hasRenamedInitializer;
  private Loader loader = new Loader();
  private boolean isStarted;

  /** The name of the entry class may leave out its package. */
  Program(String entry) throws IOException, ClassNotFoundException {
    readClasses(new File("."), "");
    entryName = findClassNamed(entry.replace('.', '/'));
  }

  /** Call it before any class is loaded. */
  void makeResettable(Rewrite... rewrites) throws IOException {
    for (Map.Entry<String, byte[]> one : classes.entrySet()) {
      ClassFile file = new ClassFile(one.getValue());
      for (String member : file.usedMembers()) effects.add(member, classes.keySet());
      for (Rewrite rewrite : rewrites) rewrite.apply(file);
      if (one.getKey().equals(entryName)) {
        hasRenamedInitializer = file.renameInitializer(INITIALIZER);
      }
      if (file.hasInitializer()) withInitializer.add(one.getKey());
      one.setValue(file.toBytes());
    }
  }

  /** Known once the program is resettable. */
  Effects effects() {
    return effects;
  }

  /** Runs none of the user's code. */
  Class<?> entryClass() throws ClassNotFoundException {
    if (loader.entry == null) loader.entry = loader.loadClass(entryName.replace('/', '.'));
    return loader.entry;
  }

  /** The entry class, initialised. */
  Class<?> start() throws ReflectiveOperationException {
    Class<?> entry = entryClass();
    if (isStarted) return entry;
    isStarted = true;
    if (!hasRenamedInitializer) return Class.forName(entry.getName(), true, loader);
    if (loader.initializer == null) {
      loader.initializer = entry.getDeclaredMethod(INITIALIZER);
      loader.initializer.setAccessible(true);
    }
    loader.initializer.invoke(null);
    return entry;
  }

  /** False if the program may have changed what cannot be restored. */
  boolean reset() throws IllegalAccessException {
    isStarted = false;
    if (!loader.zeroStatics()) loader = new Loader();
    return !effects.isIrreversible;
  }

  private void readClasses(File folder, String prefix) throws IOException {
    for (String name : folder.list()) {
      File file = new File(folder, name);
      if (file.isDirectory()) {
        readClasses(file, prefix + name + "/");
      } else if (name.endsWith(SUFFIX)) {
        try (InputStream in = new FileInputStream(file)) {
          classes.put(prefix + name.substring(0, name.lastIndexOf(SUFFIX)), in.readAllBytes());
        }
      }
    }
  }

  private String findClassNamed(String wanted) throws ClassNotFoundException {
    if (classes.containsKey(wanted)) return wanted;
    for (String name : classes.keySet()) {
      if (name.endsWith("/" + wanted)) return name;
    }
    throw new ClassNotFoundException("there is no class " + wanted);
  }

  private final class Loader extends ClassLoader {
    Class<?> entry;
    Method initializer;
    private final List<Class<?>> unexamined = new ArrayList<>();
    private final Map<Field, Object> zeros = new HashMap<>();
    private boolean hasLoadedInitializer;

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      String path = name.replace('.', '/');
      byte[] bytes = classes.get(path);
      if (bytes == null) return getParent().loadClass(name);
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) return loaded;
      loaded = defineClass(name, bytes, 0, bytes.length);
      unexamined.add(loaded);
      hasLoadedInitializer |= withInitializer.contains(path);
      return loaded;
    }

    /** False if that would not make the classes fresh. */
    boolean zeroStatics() throws IllegalAccessException {
      // Listing the fields of a class loads their types.
      while (!hasLoadedInitializer && !unexamined.isEmpty()) {
        for (Field field : unexamined.remove(unexamined.size() - 1).getDeclaredFields()) {
          int flags = field.getModifiers();
          if (!Modifier.isStatic(flags) || Modifier.isFinal(flags)) continue;
          field.setAccessible(true);
          zeros.put(field, Array.get(Array.newInstance(field.getType(), 1), 0));
        }
      }
      if (hasLoadedInitializer) return false;
      for (Map.Entry<Field, Object> zero : zeros.entrySet()) {
        zero.getKey().set(null, zero.getValue());
      }
      return true;
    }
  }
}
