package dev.squab.pig.translate;

import dev.squab.expression.Column;
import dev.squab.expression.Expression;
import dev.squab.expression.MakeTuple;
import dev.squab.pig.bridge.PigTypes;
import dev.squab.plan.Node;
import dev.squab.type.Field;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.logical.relational.LOUnion;
import org.apache.pig.newplan.logical.relational.LogicalSchema;

/** UNION. Pig has already put casts before it, and for ONSCHEMA lined up the fields. */
final class Unions {
  private Unions() {}

  static Relation translate(Statement statement, LOUnion union) throws FrontendException {
    LogicalSchema schema = union.getSchema();
    boolean fixed = schema != null && statement.inputs().stream().noneMatch(Relation::packed);
    Schema common = fixed ? PigTypes.schema(schema) : Schema.of(new Field("row", TupleType.ANY));
    List<Node> nodes = new ArrayList<>();
    for (Relation input : statement.inputs()) {
      List<Expression> columns = fixed ? input.row().columns() : List.of(input.row().whole());
      nodes.add(declare(statement, input.node(), columns, common));
    }
    return new Relation(statement.builder().union(nodes), !fixed);
  }

  /** Gives values the common types. Those that Pig cannot reconcile it leaves as they are. */
  private static Node declare(
      Statement statement, Node input, List<Expression> values, Schema common) {
    List<Expression> declared = new ArrayList<>();
    for (Expression value : values) {
      Type type = common.type(declared.size());
      if (value instanceof MakeTuple tuple && type instanceof TupleType tupleType) {
        declared.add(new MakeTuple(tuple.fields(), tupleType));
      } else {
        declared.add(value instanceof Column column ? new Column(column.index(), type) : value);
      }
    }
    return Relation.of(statement.builder(), input, new Row.Fixed(declared), common.names()).node();
  }
}
