package dev.squab.flow;

import dev.squab.function.Transform;
import dev.squab.task.TaskContext;
import dev.squab.type.Schema;
import dev.squab.vector.BatchConsumer;
import java.io.Serializable;

/**
 * Calls a user's function on each row. The row's first columns are its {@code given} fields, and a
 * group's bags follow them. It gives the given fields, the added ones, and if it is trapped a last
 * column: null, or the error on a row that failed.
 */
record UserStep(@Override String name, Fields given, Fields added, Body body, boolean trapped)
    implements Transform {
  static final Fields ERROR = Fields.strings("error");

  /** Any of the kinds of function. */
  @FunctionalInterface
  interface Body extends Serializable {
    void run(Row row, Call call) throws Exception;
  }

  /** What a function can reach beside its row. */
  interface Call extends Emitter {
    /** The rows in one of the group's bags. */
    Iterable<Row> rows(int bag, Fields fields);
  }

  UserStep withTrap() {
    return new UserStep(name, given, added, body, true);
  }

  @Override
  public Schema schema() {
    Schema plain = given.schema().concat(added.schema());
    return trapped ? plain.concat(ERROR.schema()) : plain;
  }

  @Override
  public Run open(TaskContext context, BatchConsumer output) {
    return new UserStepRun(this, context, output);
  }
}
