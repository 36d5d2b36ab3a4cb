package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The user's class, with the constructor and the methods that the signature asks for. */
final class SolutionClass {
  final Class<?> type;
  private final Signature signature;
  /** The constructor or, with a hidden API, the static method that stands before the solution. */
  private final Executable start;
  private final Map<String, Method> methods = new HashMap<>();

  /** Runs none of the user's code. The exception's message says what the class lacks. */
  SolutionClass(Class<?> type, Signature signature) throws NoSuchMethodException {
    this.type = type;
    this.signature = signature;
    String first = signature.names.get(0);
    Class<?> owner = type;
    if (signature.hasApi) {
      Method caller = choose(methodsNamed(type, List.of(Api.CALL)), "method " + Api.CALL,
                             signature.calls.get(first).parameters);
      start = caller;
      owner = caller.getReturnType();
      methods.put(first, caller);
    } else {
      start = choose(Arrays.asList(type.getDeclaredConstructors()),
                     "constructor " + signature.className, constructorParameters());
    }
    for (Map.Entry<String, Signature.Call> call : signature.calls.entrySet()) {
      String name = call.getKey();
      if ((signature.isDesign || signature.hasApi) && name.equals(first)) continue;
      List<Method> named =
          methodsNamed(owner, signature.isDesign ? List.of(name) : signature.names);
      methods.put(name, choose(named, "method " + name, call.getValue().parameters));
    }
  }

  void answer(WireReader in, WireWriter out) throws ReflectiveOperationException {
    if (signature.hasApi) Api.beginCase(signature.budgets);
    if (signature.isDesign) answerDesign(in, out);
    else answerFunction(in, out);
  }

  private void answerFunction(WireReader in, WireWriter out) throws ReflectiveOperationException {
    Method method = methods.get(signature.names.get(0));
    Signature.Call call = signature.calls.get(signature.names.get(0));
    Object[] arguments = Arguments.read(in, call.parameters, method.getGenericParameterTypes());
    Object result = method.invoke(signature.hasApi ? null : construct(), arguments);
    int changed = signature.inPlace;
    if (changed < 0) {
      Results.write(out, result, call.result);
    } else if (call.result.kind.equals("void")) {
      Results.write(out, arguments[changed], call.parameters.get(changed));
    } else {
      Results.writeFirst(out, arguments[changed], result, call.parameters.get(changed));
    }
  }

  private void answerDesign(WireReader in, WireWriter out) throws ReflectiveOperationException {
    String[] names = in.strings();
    out.list(in.list());
    Object instance = construct(readCall(in, constructorParameters(), start));
    out.nothing();
    for (int i = 1; i < names.length; i++) {
      Method method = methods.get(names[i]);
      Signature.Call call = signature.calls.get(names[i]);
      Object result = method.invoke(instance, readCall(in, call.parameters, method));
      Results.write(out, result, call.result);
    }
  }

  private Object construct(Object... arguments) throws ReflectiveOperationException {
    if (start instanceof Method) return ((Method) start).invoke(null, arguments);
    return ((Constructor<?>) start).newInstance(arguments);
  }

  private static Object[] readCall(WireReader in, List<ValueType> stated, Executable target)
      throws ReflectiveOperationException {
    in.list();
    return Arguments.read(in, stated, target.getGenericParameterTypes());
  }

  private List<ValueType> constructorParameters() {
    return signature.isDesign ? signature.calls.get(signature.names.get(0)).parameters : List.of();
  }

  private static List<Method> methodsNamed(Class<?> type, List<String> names) {
    List<Method> found = new ArrayList<>();
    for (String name : names) {
      for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
        for (Method method : owner.getDeclaredMethods()) {
          if (method.getName().equals(name) && !method.isBridge()) found.add(method);
        }
      }
    }
    return found;
  }

  /** A helper may have the same name and take the arguments too, so the best fit is chosen. */
  private <T extends Executable> T choose(List<T> candidates, String wanted, List<ValueType> stated)
      throws NoSuchMethodException {
    T best = null;
    for (T candidate : candidates) {
      if (!Arguments.fit(stated, candidate.getGenericParameterTypes())) continue;
      if (best == null || rank(candidate, stated) < rank(best, stated)) best = candidate;
    }
    if (best != null && best.trySetAccessible()) return best;
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    for (ValueType parameter : stated) parameters.add(parameter.toString());
    throw new NoSuchMethodException(
        "class " + signature.className + " has no " + wanted + parameters);
  }

  /** Lower for a public one, and then for one with more parameters of the usual type. */
  private static int rank(Executable candidate, List<ValueType> stated) {
    Class<?>[] declared = candidate.getParameterTypes();
    int rank = Modifier.isPublic(candidate.getModifiers()) ? 0 : declared.length + 1;
    for (int i = 0; i < declared.length; i++) {
      if (!declared[i].getSimpleName().equals(stated.get(i).toString())) rank++;
    }
    return rank;
  }
}
