package dev.squab.internal.kernel;

import dev.squab.task.Tally;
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
  private final Tally wrongWidths;

  TupleConverter(TupleType target, Usage usage, String subject, TaskContext context) {
    super(target, "tuple", subject, context);
    this.wrongWidths = context.tally(subject, "not of the declared number of fields");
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
    wrongWidths.saw(values.size());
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
    int[] picks = new int[tuples.size()];
    boolean[] nulls = new boolean[tuples.size()];
    for (int row = 0; row < picks.length; row++) {
      nulls[row] = tuples.isNull(row) || tuples.width(row) != width;
      picks[row] = nulls[row] ? picks.length : row;
      if (nulls[row] && !tuples.isNull(row) && !keepMisfits) {
        int misfit = row;
        wrongWidths.add(() -> tuples.get(misfit));
      }
    }
    Vector[] fitting = new Vector[width];
    Arrays.setAll(fitting, field -> NullRows.append(tuples.field(field)).take(picks, picks.length));
    Vector cast = castFields(new TupleVector(picks.length, fitting, null, nulls), false);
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
