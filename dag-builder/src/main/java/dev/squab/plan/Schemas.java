package dev.squab.plan;

import dev.squab.expression.AggregateCall;
import dev.squab.type.BagType;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Derives the schema that an operation gives. */
final class Schemas {
  private Schemas() {}

  static Schema of(Operation operation, List<Schema> inputs) {
    if (operation instanceof Operation.Scan scan) {
      return scan.source().schema();
    } else if (operation instanceof Operation.Apply apply) {
      return apply.transform().schema();
    } else if (operation instanceof Operation.Project project) {
      return projected(project);
    } else if (operation instanceof Operation.Explode explode) {
      return exploded(inputs.get(0), explode.column());
    } else if (operation instanceof Operation.Aggregate aggregate) {
      return aggregated(inputs.get(0), aggregate);
    } else if (operation instanceof Operation.Group group) {
      return grouped(inputs, group.inputs());
    } else if (operation instanceof Operation.Join || operation instanceof Operation.AttachScalar) {
      return inputs.get(0).concat(inputs.get(1));
    } else if (operation instanceof Operation.Rank) {
      return Schema.of(new Field("rank", ScalarType.LONG)).concat(inputs.get(0));
    } else if (operation instanceof Operation.Store) {
      return Schema.of();
    }
    return inputs.get(0);
  }

  static Schema projected(Operation.Project project) {
    return new Schema(
        IntStream.range(0, project.expressions().size())
            .mapToObj(i -> new Field(project.names().get(i), project.expressions().get(i).type()))
            .toList());
  }

  private static Schema exploded(Schema input, int column) {
    List<Field> fields = new ArrayList<>(input.fields());
    Type element = input.type(column) instanceof BagType bag ? bag.element() : TupleType.ANY;
    fields.set(column, new Field(input.name(column), element));
    return new Schema(fields);
  }

  private static Schema aggregated(Schema input, Operation.Aggregate aggregate) {
    List<Field> fields = new ArrayList<>(input.select(aggregate.keys()).fields());
    for (AggregateCall call : aggregate.calls()) {
      fields.add(new Field(call.function().name(), call.function().type()));
    }
    return new Schema(fields);
  }

  private static Schema grouped(List<Schema> inputs, List<Operation.GroupInput> sides) {
    List<Field> fields = new ArrayList<>(inputs.get(0).select(sides.get(0).keys()).fields());
    for (int i = 0; i < sides.size(); i++) {
      Field element = inputs.get(i).fields().get(sides.get(i).element());
      Type bag = element.type() instanceof TupleType tuple ? new BagType(tuple) : BagType.ANY;
      fields.add(new Field(element.name(), bag));
    }
    return new Schema(fields);
  }
}
