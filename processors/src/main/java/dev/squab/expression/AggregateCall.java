package dev.squab.expression;

import dev.squab.function.AggregateFunction;
import dev.squab.task.Origin;
import java.io.Serializable;
import java.util.List;

/** An aggregate of its arguments, which are computed only on the rows that pass the filter. */
public record AggregateCall(
    AggregateFunction function, List<Expression> arguments, Expression filter, Origin origin)
    implements Serializable {
  public AggregateCall {
    arguments = List.copyOf(arguments);
  }

  /** An aggregate over all of a group's rows. */
  public AggregateCall(AggregateFunction function, List<Expression> arguments, Origin origin) {
    this(function, arguments, Literal.TRUE, origin);
  }
}
