package dev.squab.pig.builtin;

import dev.squab.builtin.Randoms;
import dev.squab.expression.Call;
import dev.squab.expression.Expression;
import dev.squab.task.Origin;
import dev.squab.type.BagType;
import java.util.List;
import java.util.Optional;
import org.apache.pig.FuncSpec;

/** Finds the native kernel, if there is one, that does just what one of Pig's functions does. */
public final class NativeFunctions {
  private static final String PACKAGE = "org.apache.pig.builtin.";

  private NativeFunctions() {}

  /** {@code function} is the class that Pig's type checker chose for the arguments. */
  public static Optional<Expression> call(
      FuncSpec function, List<Expression> arguments, Origin origin) {
    String className = function.getClassName();
    if (!className.startsWith(PACKAGE)
        || (function.getCtorArgs() != null && function.getCtorArgs().length > 0)) {
      return Optional.empty();
    }
    String name = className.substring(PACKAGE.length());
    if (name.equals("RANDOM")) {
      return Optional.of(new Call(Randoms.uniform(), List.of(), origin));
    }
    return arguments.size() == 1 && arguments.get(0).type() instanceof BagType
        ? NativeAggregates.call(name, arguments.get(0), origin)
        : Optional.empty();
  }
}
