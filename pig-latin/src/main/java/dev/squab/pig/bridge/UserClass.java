package dev.squab.pig.bridge;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * A user's function, loader or storer as the script made it.
 *
 * @param className in full
 * @param arguments the constructor's
 * @param signature tells this use of the class from others, in the UDFContext
 */
record UserClass(String className, List<String> arguments, String signature)
    implements Serializable {
  private static final Set<String> SCRIPT_HOSTS =
      Set.of("JythonFunction", "StreamingUDF", "GroovyEvalFuncObject", "JrubyEvalFunc");

  static UserClass of(FuncSpec spec, @Nullable String signature) {
    String[] arguments = spec.getCtorArgs();
    return new UserClass(
        resolve(spec.getClassName()).getName(),
        arguments == null ? List.of() : Arrays.asList(arguments),
        signature == null ? "" : signature);
  }

  static Class<?> resolve(String name) {
    return Failures.callOnce("cannot load " + name, () -> PigContext.resolveClassName(name));
  }

  /** The name that the user knows it by. */
  String name() {
    String simple = className.substring(className.lastIndexOf('.') + 1);
    if (SCRIPT_HOSTS.contains(simple)) {
      return arguments.get(simple.equals("StreamingUDF") ? 2 : arguments.size() - 1);
    }
    return simple;
  }

  /** Another class with the same arguments, or with its own if this one has none. */
  UserClass stage(String specification) {
    UserClass stage = of(new FuncSpec(specification), signature);
    return arguments.isEmpty() ? stage : new UserClass(stage.className, arguments, signature);
  }

  /** Whether the class is part of Pig. */
  boolean isBuiltin() {
    return className.startsWith("org.apache.pig.builtin.");
  }

  <T> T instantiate(Class<T> kind) {
    FuncSpec spec =
        new FuncSpec(className, arguments.isEmpty() ? null : arguments.toArray(String[]::new));
    return Failures.callOnce(
        name() + " could not start", () -> kind.cast(PigContext.instantiateFuncFromSpec(spec)));
  }

  /** An instance that has been told all that Pig tells a function. */
  EvalFunc<?> newFunction() {
    EvalFunc<?> function = instantiate(EvalFunc.class);
    return Failures.callOnce(
        name() + " could not start",
        () -> {
          function.setUDFContextSignature(signature);
          Properties properties = UDFContext.getUDFContext().getUDFProperties(function.getClass());
          if (properties.get("pig.evalfunc.inputschema." + signature)
              instanceof org.apache.pig.impl.logicalLayer.schema.Schema schema) {
            function.setInputSchema(schema);
          }
          Reports.connect(function);
          return function;
        });
  }
}
