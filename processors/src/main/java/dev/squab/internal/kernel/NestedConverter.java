package dev.squab.internal.kernel;

import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.value.Bytes;
import dev.squab.vector.BytesVector;
import dev.squab.vector.NullVector;
import dev.squab.vector.ObjectVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import dev.squab.vector.Vectors;
import java.util.stream.IntStream;

/**
 * Casts vectors to a tuple, bag or map type: raw bytes are parsed one level, and the parts cast in
 * turn.
 */
abstract class NestedConverter implements Converter {
  private final Type target;
  private final Tally misfits;

  NestedConverter(Type target, String noun, String subject, TaskContext context) {
    this.target = target;
    this.misfits = context.tally(subject, "not a " + noun);
  }

  /** Parses raw bytes. */
  abstract Vector fromText(BytesVector texts);

  /** Casts the parts of values that are of the right shape, or else fails. */
  abstract Vector fromValues(Vector values);

  @Override
  public final Vector convert(Vector values) {
    misfits.saw(values.size());
    if (values instanceof NullVector) {
      return values;
    } else if (values instanceof BytesVector texts && texts.type() == ScalarType.UNTYPED) {
      return fromText(texts);
    }
    boolean anyText =
        values instanceof ObjectVector
            && IntStream.range(0, values.size()).anyMatch(row -> values.get(row) instanceof Bytes);
    if (!anyText) {
      return fromValues(values);
    }
    VectorBuilder results = new VectorBuilder(values.size());
    for (int row = 0; row < values.size(); row++) {
      results.append(convert(Vectors.of(new Object[] {values.get(row)})).get(0));
    }
    return results.build();
  }

  /**
   * Whether a row is well formed, and so has its parts in the scanner. One that is not is counted.
   */
  final boolean scan(NestedText scanner, BytesVector texts, int row) {
    if (texts.isNull(row)) {
      return false;
    }
    boolean wellFormed = scanner.scan(texts.starts()[row], texts.lengths()[row], target);
    if (!wellFormed && texts.lengths()[row] > 0) {
      misfits.add(() -> texts.get(row));
    }
    return wellFormed;
  }
}
