package dev.squab.pig.translate;

import dev.squab.expression.Expression;
import dev.squab.pig.bridge.Bridge;
import dev.squab.pig.builtin.NativeFunctions;
import dev.squab.task.Origin;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.apache.pig.builtin.BagToTuple;
import org.apache.pig.builtin.CurrentTime;
import org.apache.pig.builtin.RANDOM;
import org.apache.pig.builtin.UniqueID;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;

/** Calls of builtins and users' functions: by a native kernel if there is one, else bridged. */
final class FunctionCalls {
  private static final Set<Class<?>> IGNORING_THE_ROW =
      Set.of(RANDOM.class, UniqueID.class, CurrentTime.class);

  private FunctionCalls() {}

  /**
   * One call.
   *
   * @param row what Pig passes to a function that is written without arguments
   */
  static Expression translate(Statement statement, UserFuncExpression call, Row written, Row row)
      throws IOException {
    // This also settles which class a dynamic invoker is.
    call.getFieldSchema();
    Class<?> function = call.getEvalFunc().getClass();
    Row arguments =
        call.getArguments().isEmpty() && !IGNORING_THE_ROW.contains(function) ? row : written;
    Origin origin = Origins.within(statement.origin(), call);
    Bridge bridge = statement.script().bridge();
    if (arguments instanceof Row.Packed) {
      return doubt(statement, call, bridge.callOnTuple(call, arguments.whole(), origin));
    }
    Optional<Expression> known =
        NativeFunctions.call(call.getFuncSpec(), arguments.columns(), origin);
    return doubt(
        statement,
        call,
        known.isPresent() ? known.get() : bridge.call(call, arguments.columns(), origin));
  }

  static boolean isBuiltin(UserFuncExpression call) {
    return call.getEvalFunc().getClass().getPackageName().equals(RANDOM.class.getPackageName());
  }

  /** Only Pig's own functions return what they declare, and one of those does not. */
  private static Expression doubt(Statement statement, UserFuncExpression call, Expression result) {
    return isBuiltin(call) && !(call.getEvalFunc() instanceof BagToTuple)
        ? result
        : statement.shapes().note(result, Shape.DOUBTFUL);
  }
}
