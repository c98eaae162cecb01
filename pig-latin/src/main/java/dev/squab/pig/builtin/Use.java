package dev.squab.pig.builtin;

import static java.util.Objects.requireNonNull;

import dev.squab.builtin.Comparisons;
import dev.squab.expression.Call;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.function.ScalarFunction;
import dev.squab.task.Origin;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One call of a builtin, as a script wrote it.
 *
 * @param name the simple name of the class that Pig's type checker chose
 * @param options the arguments of its DEFINE
 */
record Use(String name, List<String> options, List<Expression> arguments, Origin origin) {
  /** Whether the arguments are declared with just these types. */
  boolean takes(Type... types) {
    return types().equals(List.of(types));
  }

  /** Whether there is one argument, of this kind of type. */
  boolean takesOne(Class<? extends Type> kind) {
    return arguments.size() == 1 && kind.isInstance(first().type());
  }

  List<Type> types() {
    return arguments.stream().map(Expression::type).toList();
  }

  Expression first() {
    return arguments.get(0);
  }

  /** Whether the first argument has this type, and the others are constants of these classes. */
  boolean takesConstants(Type first, Class<?>... classes) {
    return arguments.size() == 1 + classes.length
        && first().type() == first
        && IntStream.range(0, classes.length)
            .allMatch(
                i ->
                    arguments.get(1 + i) instanceof Literal literal
                        && classes[i].isInstance(literal.value()));
  }

  String string(int argument) {
    return (String) constant(argument);
  }

  int integer(int argument) {
    return (Integer) constant(argument);
  }

  /** This call with a constant after its arguments, if it has only {@code given} of them. */
  Use withDefault(int given, Object value, Type type) {
    if (arguments.size() != given) {
      return this;
    }
    List<Expression> all = new ArrayList<>(arguments);
    all.add(new Literal(value, type));
    return new Use(name, options, all, origin);
  }

  /** The function of all the arguments, if they have just these types. */
  @Nullable Expression callIf(ScalarFunction function, Type... types) {
    return takes(types) ? new Call(function, arguments, origin) : null;
  }

  Expression call(ScalarFunction function, Expression... operands) {
    return new Call(function, List.of(operands), origin);
  }

  Expression callOnAll(ScalarFunction function) {
    return new Call(function, arguments, origin);
  }

  Expression isZero(Expression count) {
    return call(Comparisons.equal(ScalarType.LONG), count, new Literal(0L, ScalarType.LONG));
  }

  private Object constant(int argument) {
    return requireNonNull(((Literal) arguments.get(argument)).value());
  }
}
