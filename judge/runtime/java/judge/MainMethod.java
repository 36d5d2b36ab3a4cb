package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** The method at which Java's launcher would start a class. */
final class MainMethod {
  /** From this version on, main need not be public or static, or take arguments. */
  private static final int VERSION_WITH_SHORT_MAIN = 25;

  final Class<?> type;
  private final Method method;

  MainMethod(Class<?> type) throws NoSuchMethodException {
    this.type = type;
    Method withArguments = find(String[].class);
    method = withArguments != null ? withArguments : find();
    if (method == null || method.getReturnType() != void.class || !isAllowed()) {
      throw new NoSuchMethodException("class " + type.getName() + " has no main to start at");
    }
    method.setAccessible(true);
  }

  void call(String[] arguments) throws ReflectiveOperationException {
    Object instance = null;
    if (!Modifier.isStatic(method.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    if (method.getParameterCount() == 0) method.invoke(instance);
    else method.invoke(instance, (Object) arguments);
  }

  private boolean isAllowed() {
    int flags = method.getModifiers();
    return Modifier.isPublic(flags) && Modifier.isStatic(flags) && method.getParameterCount() == 1
        || Runtime.version().version().get(0) >= VERSION_WITH_SHORT_MAIN;
  }

  private Method find(Class<?>... parameters) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      try {
        Method found = owner.getDeclaredMethod("main", parameters);
        if (!Modifier.isPrivate(found.getModifiers())) return found;
      } catch (NoSuchMethodException absent) {
        // It may be inherited.
      }
    }
    return null;
  }
}
