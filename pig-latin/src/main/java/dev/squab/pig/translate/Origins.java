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
    return within(new Origin(alias(operator), "", 0), written);
  }

  /** Pig makes up aliases such as {@code 1-24} for the parts of a statement that have none. */
  private static String alias(LogicalRelationalOperator operator) {
    LogicalRelationalOperator named = operator;
    while (isNameless(named) && !Operators.readers(named).isEmpty()) {
      named = Operators.readers(named).get(0);
    }
    return isNameless(named) ? "" : named.getAlias();
  }

  private static boolean isNameless(LogicalRelationalOperator operator) {
    return operator.getAlias() == null || operator.getAlias().contains("-");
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
