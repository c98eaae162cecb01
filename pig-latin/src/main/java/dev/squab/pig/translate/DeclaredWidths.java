package dev.squab.pig.translate;

import dev.squab.expression.Conditional;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.type.BagType;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import java.util.List;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LODistinct;
import org.apache.pig.newplan.logical.relational.LOFilter;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOGenerate;
import org.apache.pig.newplan.logical.relational.LOLimit;
import org.apache.pig.newplan.logical.relational.LOSort;
import org.apache.pig.newplan.logical.relational.LOSplit;
import org.apache.pig.newplan.logical.relational.LOSplitOutput;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LOStream;
import org.apache.pig.newplan.logical.relational.LOUnion;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.jspecify.annotations.Nullable;

/**
 * Decides which flattened values are cut or padded to their declared fields, so that later columns
 * stay in place. Pig does neither, and scripts lean on that where no column can be mistaken: they
 * store {@code FLATTEN(BagToTuple(b))}, which has more fields than it declares.
 */
final class DeclaredWidths {
  private final LOForEach forEach;
  private final LOGenerate generate;

  DeclaredWidths(LOForEach forEach) {
    this.forEach = forEach;
    this.generate = Operators.generate(forEach);
  }

  /** The fields to which an item is held, or null if it gives the fields that it has. */
  @Nullable LogicalSchema of(int item, Expression value, Shape shape) throws FrontendException {
    List<LogicalSchema> clauses = generate.getUserDefinedSchema();
    LogicalSchema clause = clauses == null ? null : clauses.get(item);
    if (generate.getSchema() == null) {
      return clause;
    }
    return clause == null && (keepsItsWidth(item, value.type(), shape) || givesOneNull(item, value))
        ? null
        : generate.getOutputPlanSchemas().get(item);
  }

  /** How many nulls a null gives where the item is held to no fields. */
  int ofNull(int item, Expression value) {
    return givesOneNull(item, value) ? 1 : generate.getFlattenNumFields()[item];
  }

  /** Pig takes the width of {@code (test ? null : bag)} from the null, which is harmless here. */
  private boolean givesOneNull(int item, Expression value) {
    Expression first = value instanceof Conditional choice ? choice.whenTrue() : value;
    return first instanceof Literal constant
        && constant.value() == null
        && isLast(item)
        && onlyWrittenOut();
  }

  private boolean isLast(int item) {
    return item == generate.getOutputPlans().size() - 1;
  }

  private boolean keepsItsWidth(int item, Type type, Shape shape) {
    if (type == ScalarType.UNTYPED) {
      // Pig can only guess that this is one field.
      return true;
    }
    boolean exact =
        shape == Shape.TUPLE
            || type instanceof MapType
            || (shape == Shape.BAG && !type.equals(BagType.ANY));

    return !exact && ((isLast(item) && shape == Shape.DOUBTFUL) || onlyWrittenOut());
  }

  /** Whether all of the FOREACH's rows go to a file or a command as they are. */
  private boolean onlyWrittenOut() {
    return Operators.readersBeyond(forEach, DeclaredWidths::passesRowsOn).stream()
        .allMatch(reader -> reader instanceof LOStore || reader instanceof LOStream);
  }

  private static boolean passesRowsOn(Operator operator) {
    return operator instanceof LOSplit
        || operator instanceof LOSplitOutput
        || operator instanceof LOFilter
        || operator instanceof LOSort
        || operator instanceof LOLimit
        || operator instanceof LODistinct
        || operator instanceof LOUnion;
  }
}
