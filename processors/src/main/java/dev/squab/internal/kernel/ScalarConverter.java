package dev.squab.internal.kernel;

import dev.squab.builtin.Casts;
import dev.squab.builtin.Texts;
import dev.squab.task.Tally;
import dev.squab.task.TaskContext;
import dev.squab.type.ScalarType;
import dev.squab.vector.BytesVector;
import dev.squab.vector.DoubleVector;
import dev.squab.vector.LongVector;
import dev.squab.vector.NullVector;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Casts vectors to a type without parts. Plain numbers and text stay unboxed on the way. */
final class ScalarConverter implements Converter {
  private final ScalarType target;
  private final ScalarCasts casts;
  private final Tally misfits;

  ScalarConverter(ScalarType target, String subject, TaskContext context) {
    this.target = target;
    this.casts = new ScalarCasts(target, context.configuration().get(Casts.TIME_ZONE));
    this.misfits =
        context.tally(subject, (target == ScalarType.INT ? "not an " : "not a ") + target);
  }

  @Override
  public Vector convert(Vector values) {
    misfits.saw(values.size());
    boolean toWhole = target == ScalarType.INT || target == ScalarType.LONG;
    boolean toReal = target == ScalarType.FLOAT || target == ScalarType.DOUBLE;
    if (values instanceof NullVector) {
      return values;
    } else if (values instanceof BytesVector texts && target == ScalarType.STRING) {
      return Texts.validUtf8(texts);
    } else if (values instanceof BytesVector texts && target == ScalarType.DATETIME) {
      return casts.dateTimes().read(texts, misfits);
    } else if (values instanceof BytesVector texts && (toWhole || toReal)) {
      return toWhole ? parseWholes(texts) : parseReals(texts);
    } else if ((values instanceof LongVector || values instanceof DoubleVector)
        && target == ScalarType.STRING) {
      return Texts.validUtf8(Texts.of(values));
    } else if (values instanceof LongVector wholes && (toWhole || toReal)) {
      return wholes.type() == target ? wholes : toWhole ? wholes(wholes) : reals(wholes);
    } else if (values instanceof DoubleVector reals && (toWhole || toReal)) {
      return reals.type() == target ? reals : toWhole ? wholes(reals) : reals(reals);
    }
    VectorBuilder results = new VectorBuilder(values.size());
    for (int row = 0; row < values.size(); row++) {
      results.append(convert(values, row));
    }
    return results.build();
  }

  private @Nullable Object convert(Vector values, int row) {
    Object value = values.get(row);
    if (value == null) {
      return null;
    }
    Object result = casts.cast(value);
    if (result == null && !value.toString().isEmpty()) {
      misfits.add(() -> value);
    }
    return result;
  }

  private Vector parseWholes(BytesVector texts) {
    byte[] data = texts.data();
    int[] starts = texts.starts();
    int[] lengths = texts.lengths();
    long[] results = new long[texts.size()];
    boolean[] nulls = null;
    boolean narrow = target == ScalarType.INT;
    for (int row = 0; row < results.length; row++) {
      long value =
          texts.isNull(row)
              ? PlainNumbers.NOT_PLAIN
              : PlainNumbers.whole(data, starts[row], lengths[row]);
      if (value != PlainNumbers.NOT_PLAIN && (!narrow || value == (int) value)) {
        results[row] = value;
      } else if (!texts.isNull(row)
          && (value = PlainNumbers.truncated(data, starts[row], lengths[row]))
              != PlainNumbers.NOT_PLAIN) {
        results[row] = value;
      } else if (convert(texts, row) instanceof Number number) {
        results[row] = number.longValue();
      } else {
        nulls = withNull(nulls, row, results.length);
      }
    }
    return new LongVector(target, results.length, results, nulls);
  }

  private Vector parseReals(BytesVector texts) {
    byte[] data = texts.data();
    int[] starts = texts.starts();
    int[] lengths = texts.lengths();
    double[] results = new double[texts.size()];
    boolean[] nulls = null;
    boolean narrow = target == ScalarType.FLOAT;
    for (int row = 0; row < results.length; row++) {
      double value =
          texts.isNull(row)
              ? Double.NaN
              : PlainNumbers.real(data, starts[row], lengths[row], narrow);
      if (!Double.isNaN(value)) {
        results[row] = value;
      } else if (convert(texts, row) instanceof Number number) {
        results[row] = number.doubleValue();
      } else {
        nulls = withNull(nulls, row, results.length);
      }
    }
    return new DoubleVector(target, results.length, results, nulls);
  }

  private static boolean[] withNull(boolean @Nullable [] nulls, int row, int size) {
    boolean[] marked = nulls == null ? new boolean[size] : nulls;
    marked[row] = true;
    return marked;
  }

  private Vector wholes(LongVector source) {
    long[] results = source.values();
    if (target == ScalarType.INT) {
      results = new long[source.size()];
      Arrays.setAll(results, row -> (int) source.values()[row]);
    }
    return new LongVector(target, source.size(), results, source.nulls());
  }

  private Vector wholes(DoubleVector source) {
    double[] values = source.values();
    long[] results = new long[source.size()];
    for (int row = 0; row < results.length; row++) {
      results[row] = target == ScalarType.INT ? (int) values[row] : (long) values[row];
    }
    return new LongVector(target, results.length, results, source.nulls());
  }

  private Vector reals(LongVector source) {
    long[] values = source.values();
    double[] results = new double[source.size()];
    for (int row = 0; row < results.length; row++) {
      results[row] =
          target == ScalarType.FLOAT ? (double) (float) values[row] : (double) values[row];
    }
    return new DoubleVector(target, results.length, results, source.nulls());
  }

  private Vector reals(DoubleVector source) {
    double[] results = source.values();
    if (target == ScalarType.FLOAT) {
      results = new double[source.size()];
      Arrays.setAll(results, row -> (float) source.values()[row]);
    }
    return new DoubleVector(target, source.size(), results, source.nulls());
  }
}
