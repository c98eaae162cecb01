package dev.squab.pig.bridge;

import dev.squab.expression.Expression;
import dev.squab.function.Purity;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pig.EvalFunc;
import org.apache.pig.builtin.Nondeterministic;
import org.apache.pig.builtin.UniqueID;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.TupleFactory;

/** Judges how freely calls of a function may be moved, by whether it has anywhere to keep state. */
final class Purities {
  private static final List<Class<?>> STATELESS_HELPERS =
      List.of(
          TupleFactory.class,
          BagFactory.class,
          org.apache.commons.logging.Log.class,
          Pattern.class);

  private Purities() {}

  static Purity of(UserClass function, List<Expression> arguments) {
    Class<?> type = UserClass.resolve(function.className());
    // A function of no column is worth calling for each row only if its answer changes.
    boolean readsRow = arguments.stream().anyMatch(argument -> !argument.columns().isEmpty());
    if (!readsRow || type.isAnnotationPresent(Nondeterministic.class) || type == UniqueID.class) {
      return Purity.VOLATILE;
    }
    return function.isBuiltin() || !hasState(type) ? Purity.DETERMINISTIC : Purity.VOLATILE;
  }

  private static boolean hasState(Class<?> type) {
    try {
      return type != EvalFunc.class
          && (!Stream.of(type.getDeclaredFields()).allMatch(Purities::isConstant)
              || hasState(type.getSuperclass()));
    } catch (LinkageError e) {
      // A field's class is missing, which does no harm until the field is used.
      return true;
    }
  }

  private static boolean isConstant(Field field) {
    Class<?> type = field.getType();
    return STATELESS_HELPERS.contains(type)
        || (Modifier.isFinal(field.getModifiers()) && (type.isPrimitive() || type == String.class));
  }
}
