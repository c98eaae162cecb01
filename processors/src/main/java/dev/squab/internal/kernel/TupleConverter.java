package dev.squab.internal.kernel;

import dev.squab.task.TaskContext;
import dev.squab.type.Field;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Usage;
import dev.squab.vector.BytesVector;
import dev.squab.vector.NullVector;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Casts vectors to a tuple type. A tuple of another width becomes null. */
final class TupleConverter extends NestedConverter {

  private final @Nullable List<Converter> fields;

  TupleConverter(TupleType target, Usage usage, String subject, TaskContext context) {
    super(target, "tuple", subject, context);
    Schema schema = target.schema();

    this.fields =
        schema == null || schema.size() == 0
            ? null
            : IntStream.range(0, schema.size())
                .mapToObj(i -> field(schema.fields().get(i), usage.field(i), subject, context))
                .toList();
  }

  private static Converter field(
      Field field, @Nullable Usage usage, String subject, TaskContext context) {
    return usage == null
        ? values -> new NullVector(values.size())
        : Converter.of(field.type(), usage, subject + "." + field.name(), context);
  }

  @Override
  Vector fromText(BytesVector texts) {
    NestedText scanner = new NestedText(texts.data());
    VectorBuilder tuples = new VectorBuilder(texts.size(), texts.data());
    for (int row = 0; row < texts.size(); row++) {
      if (scan(scanner, texts, row) && scanner.tuples() > 0) {
        scanner.appendTuples(tuples);
      } else {
        tuples.appendNull();
      }
    }
    return fromValues(tuples.build());
  }

  @Override
  Vector fromValues(Vector values) {
    return castFields(values, false);
  }

  /** Casts the tuples of the right width. The others stay as they are, or else become null. */
  Vector castFields(Vector values, boolean keepMisfits) {
    TupleVector tuples = Vectors.asTuples(values);
    if (fields == null) {
      return tuples;
    }
    int width = fields.size();
    if (tuples.widths() == null && tuples.fieldCount() == width) {
      Vector[] cast = new Vector[width];
      Arrays.setAll(cast, field -> fields.get(field).convert(tuples.field(field)));
      return new TupleVector(tuples.size(), cast, null, tuples.nulls());
    }
    VectorBuilder fitting = new VectorBuilder(tuples.size());
    boolean anyFits = false;
    for (int row = 0; row < tuples.size(); row++) {
      boolean fits = !tuples.isNull(row) && tuples.width(row) == width;
      fitting.append(fits ? tuples.get(row) : null);
      anyFits |= fits;
    }
    Vector cast = anyFits ? castFields(fitting.build(), false) : fitting.build();
    if (!keepMisfits) {
      return cast;
    }
    VectorBuilder all = new VectorBuilder(tuples.size());
    for (int row = 0; row < tuples.size(); row++) {
      all.append(cast.isNull(row) ? tuples : cast, row);
    }
    return all.build();
  }
}
