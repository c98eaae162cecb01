package dev.squab.pig.builtin;

import dev.squab.builtin.Regexes;
import dev.squab.expression.Call;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.task.Origin;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.pig.FuncSpec;
import org.jspecify.annotations.Nullable;

/** Finds the native kernel, if there is one, that does just what one of Pig's functions does. */
public final class NativeFunctions {
  private static final String PACKAGE = "org.apache.pig.builtin.";

  /** The classes below that can be given one argument in a DEFINE. */
  private static final Set<String> WITH_OPTION =
      Set.of("REGEX_EXTRACT", "REGEX_EXTRACT_ALL", "CubeDimensions", "RollupDimensions");

  private NativeFunctions() {}

  /** {@code function} is the class that Pig's type checker chose for the arguments. */
  public static Optional<Expression> call(
      FuncSpec function, List<Expression> arguments, Origin origin) {
    if (!function.getClassName().startsWith(PACKAGE)) {
      return Optional.empty();
    }
    String name = function.getClassName().substring(PACKAGE.length());
    List<String> options =
        function.getCtorArgs() == null ? List.of() : Arrays.asList(function.getCtorArgs());
    if (options.size() > (WITH_OPTION.contains(name) ? 1 : 0)) {
      return Optional.empty();
    }
    try {
      return Optional.ofNullable(find(new Use(name, options, arguments, origin)));
    } catch (IllegalArgumentException e) {
      // The kernel refused a constant. What becomes of each row is then for Pig's class to say.
      return Optional.empty();
    }
  }

  /** The MATCHES operator. */
  public static Expression matches(Expression text, Expression pattern, Origin origin) {
    if (pattern instanceof Literal literal
        && literal.value() instanceof String regex
        && Dialects.isSimple(regex)) {
      Expression inJdkSyntax = new Literal(Dialects.inJdkSyntax(regex), literal.type());
      return new Call(Regexes.matches(true), List.of(text, inJdkSyntax), origin);
    }
    return new Call(Regexes.matches(false), List.of(text, pattern), origin);
  }

  private static @Nullable Expression find(Use use) {
    Expression found = NativeAggregates.call(use);
    found = found == null ? NativeStrings.call(use) : found;
    found = found == null ? NativeMaths.call(use) : found;
    found = found == null ? NativeCollections.call(use) : found;
    return found == null ? NativeDates.call(use) : found;
  }
}
