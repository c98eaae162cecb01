package dev.squab.flow;

import dev.squab.builtin.Casts;
import dev.squab.function.Kernel;
import dev.squab.function.ScalarFunction;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.vector.Batch;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;

/**
 * Reads text as a field's type, without the spaces around it. Where a cast would give null or
 * guess, it fails.
 */
record ParseField(Field field) implements ScalarFunction {
  private static final int DATE_LENGTH = "yyyy-mm-dd".length();

  @Override
  public String name() {
    return "parse";
  }

  @Override
  public Type type() {
    return field.type();
  }

  @Override
  public Kernel open(TaskContext context) throws IOException {
    Kernel cast = Casts.to(type(), field.name()).open(context);
    return arguments -> {
      BytesVector texts = trimmed(Vectors.asBytes(arguments.column(0)));
      Vector values = cast.apply(new Batch(texts.size(), texts));
      for (int row = 0; row < values.size(); row++) {
        if (!texts.isNull(row) && (values.isNull(row) || isAmbiguous(texts, row))) {
          throw new SquabException(
              "in %s the field %s holds %s, which is not of type %s%s; correct it, or read a String"
                  .formatted(
                      context.currentInput().orElse("the input"),
                      SquabException.quote(field.name()),
                      SquabException.quote(texts.get(row)),
                      Types.name(type()),
                      type() == ScalarType.DATETIME ? " (ISO 8601, such as 2024-03-01)" : ""));
        }
      }
      return values;
    };
  }

  /** What is left empty becomes null. */
  private static BytesVector trimmed(BytesVector texts) {
    byte[] data = texts.data();
    int[] starts = new int[texts.size()];
    int[] lengths = new int[texts.size()];
    boolean[] nulls = null;
    for (int row = 0; row < starts.length; row++) {
      int start = texts.starts()[row];
      int end = texts.isNull(row) ? start : start + texts.lengths()[row];
      while (start < end && data[start] == ' ') {
        start++;
      }
      while (start < end && data[end - 1] == ' ') {
        end--;
      }
      starts[row] = start;
      lengths[row] = end - start;
      if (start == end) {
        nulls = nulls == null ? new boolean[starts.length] : nulls;
        nulls[row] = true;
      }
    }
    return new BytesVector(texts.type(), starts.length, data, starts, lengths, nulls);
  }

  /** A cast reads 1.000 as 1, and a spreadsheet's day 45352 as that year. */
  private boolean isAmbiguous(BytesVector texts, int row) {
    byte[] data = texts.data();
    int start = texts.starts()[row];
    int length = texts.lengths()[row];
    if (type() == ScalarType.DATETIME) {
      return length < DATE_LENGTH || data[start + 4] != '-' || data[start + 7] != '-';
    } else if (type() == ScalarType.INT || type() == ScalarType.LONG) {
      for (int i = start; i < start + length; i++) {
        if (data[i] == '.' || data[i] > '9') {
          return true;
        }
      }
    }
    return false;
  }
}
