package dev.squab.pig.translate;

import static java.util.Objects.requireNonNullElse;

import dev.squab.task.Origin;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;
import org.apache.pig.parser.SourceLocation;

/** Tells where in the script an operator was written. */
public final class Origins {
  private Origins() {}

  /** A statement's origin. What Pig added by itself belongs to the statement before it. */
  public static Origin of(LogicalRelationalOperator operator) {
    LogicalRelationalOperator written = operator;
    while (written.getLocation().line() <= 0 && !Operators.inputs(written).isEmpty()) {
      written = Operators.input(written);
    }
    String alias =
        requireNonNullElse(operator.getAlias(), requireNonNullElse(written.getAlias(), ""));
    return within(new Origin(alias, "", 0), written);
  }

  /** The origin of a part of a statement, which may span many lines. */
  static Origin within(Origin statement, Operator part) {
    SourceLocation location = part.getLocation();
    return location == null || location.line() <= 0
        ? statement
        : new Origin(
            statement.alias(),
            requireNonNullElse(location.file(), statement.file()),
            location.line());
  }
}
