package dev.squab.pig.translate;

import dev.squab.builtin.Tuples;
import dev.squab.expression.Expression;
import dev.squab.expression.MakeTuple;
import dev.squab.pig.bridge.PigTypes;
import dev.squab.plan.PlanBuilder;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.ProjectExpression;
import org.apache.pig.newplan.logical.relational.LOGenerate;
import org.apache.pig.newplan.logical.relational.LOInnerLoad;

/** The fields that a {@code $n}, a name, a range or a star picks from a row. */
final class Projections {
  private Projections() {}

  /** Whether this is a range or star, whose fields take its place in a row or an argument list. */
  static boolean isRange(LogicalExpression expression) throws FrontendException {
    if (!(expression instanceof ProjectExpression project)) {
      return false;
    } else if (project.getAttachedRelationalOp() instanceof LOGenerate) {
      return project.findReferent() instanceof LOInnerLoad load
          && load.getProjection().isRangeOrStarProject();
    }
    return project.isRangeOrStarProject();
  }

  /** A field, or the tuple of a range's fields. */
  static Expression translate(Statement statement, Row row, ProjectExpression project)
      throws FrontendException {
    if (!project.isRangeOrStarProject()) {
      return row.field(project.getColNum(), PigTypes.type(project.getFieldSchema()));
    }
    int start = project.isRangeProject() ? project.getStartCol() : 0;
    if (project.isRangeProject() && project.getEndCol() >= 0) {
      return pick(row, PlanBuilder.indexes(start, project.getEndCol() + 1), TupleType.ANY);
    } else if (start == 0) {
      return row.whole();
    } else if (row instanceof Row.Fixed) {
      return pick(row, PlanBuilder.indexes(start, row.columns().size()), TupleType.ANY);
    }
    return statement.builder().call(Tuples.slice(start), row.whole());
  }

  /** A tuple of some of a row's fields, with the types that Pig declares for that tuple. */
  static MakeTuple pick(Row row, List<Integer> indexes, Type declared) {
    TupleType type = declared instanceof TupleType known ? known : TupleType.ANY;
    List<Expression> fields = new ArrayList<>();
    for (int index : indexes) {
      fields.add(row.field(index, type.fieldType(fields.size())));
    }
    return MakeTuple.of(fields);
  }
}
