package dev.squab.pig.translate;

import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.MakeTuple;
import dev.squab.expression.TupleField;
import dev.squab.pig.bridge.PigTypes;
import dev.squab.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.apache.pig.newplan.logical.relational.LogicalSchema.LogicalFieldSchema;

/** The fields of one of Pig's rows, as expressions. */
sealed interface Row {
  /** A field, of the type that Pig expects of it. It is null where the row is too short. */
  Expression field(int index, Type type);

  /** All fields as one tuple. */
  Expression whole();

  /** The columns that hold the row in a node. */
  List<Expression> columns();

  /** The row cut or padded to the given schema. */
  default Fixed fit(LogicalSchema schema) {
    List<Expression> fields = new ArrayList<>();
    for (LogicalFieldSchema field : schema.getFields()) {
      fields.add(field(fields.size(), PigTypes.type(field)));
    }
    return new Fixed(fields);
  }

  /** The fields of a tuple. */
  static Row inside(Expression tuple) {
    return tuple instanceof MakeTuple made ? new Fixed(made.fields()) : new Packed(tuple);
  }

  /** A row whose width is known, with a column for each field. */
  record Fixed(List<Expression> columns) implements Row {
    static Fixed of(Expression... fields) {
      return new Fixed(List.of(fields));
    }

    @Override
    public Expression field(int index, Type type) {
      return index < columns.size() ? columns.get(index) : new Literal(null, type);
    }

    @Override
    public Expression whole() {
      return MakeTuple.of(columns);
    }
  }

  /** A row of any width, held in one tuple. Pig may believe that it has a schema all the same. */
  record Packed(Expression whole) implements Row {
    @Override
    public Expression field(int index, Type type) {
      return new TupleField(whole, index, type);
    }

    @Override
    public List<Expression> columns() {
      return List.of(whole);
    }
  }
}
