package dev.squab.flow;

import dev.squab.builtin.Casts;
import dev.squab.function.Kernel;
import dev.squab.function.ScalarFunction;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.type.Field;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.vector.BytesVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.IOException;

/** Reads text as a field's type. Where a cast would give null or cut off a fraction, it fails. */
record ParseField(Field field) implements ScalarFunction {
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
    boolean whole = type() == ScalarType.INT || type() == ScalarType.LONG;
    return arguments -> {
      BytesVector texts = Vectors.asBytes(arguments.column(0));
      Vector values = cast.apply(arguments);
      for (int row = 0; row < values.size(); row++) {
        if (!texts.isNull(row) && (values.isNull(row) || (whole && !isWhole(texts, row)))) {
          throw new SquabException(
              "the field %s holds %s, which is not of type %s; correct it, or read a String"
                  .formatted(
                      SquabException.quote(field.name()),
                      SquabException.quote(texts.get(row)),
                      Types.name(type())));
        }
      }
      return values;
    };
  }

  /** Even 1.000 is refused, since it may mean a thousand. */
  private static boolean isWhole(BytesVector texts, int row) {
    byte[] data = texts.data();
    int end = texts.starts()[row] + texts.lengths()[row];
    for (int i = texts.starts()[row]; i < end; i++) {
      if (data[i] == '.' || data[i] > '9') {
        return false;
      }
    }
    return true;
  }
}
