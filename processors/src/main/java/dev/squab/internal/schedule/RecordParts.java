package dev.squab.internal.schedule;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectStreamException;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for one of Squab's records in a payload. The JDK would read the record itself through
 * method handles, which it takes longer to generate than a small job takes to run.
 */
final class RecordParts implements Serializable {
  private static final long serialVersionUID = 1;

  private final Class<?> type;
  private final @Nullable Object[] values;

  private RecordParts(Class<?> type, @Nullable Object[] values) {
    this.type = type;
    this.values = values;
  }

  /** Users' records stay as they are, since they may have their own ways to be read. */
  static Object insteadOf(Object value) throws IOException {
    Class<?> type = value.getClass();
    if (!(value instanceof Record && value instanceof Serializable)
        || !type.getName().startsWith("dev.squab.")) {
      return value;
    }
    RecordComponent[] components = type.getRecordComponents();
    @Nullable Object[] values = new Object[components.length];
    try {
      for (int i = 0; i < values.length; i++) {
        Field field = type.getDeclaredField(components[i].getName());
        field.setAccessible(true);
        values[i] = field.get(value);
      }
    } catch (ReflectiveOperationException e) {
      throw new IOException(e);
    }
    return new RecordParts(type, values);
  }

  private Object readResolve() throws ObjectStreamException {
    try {

      Class<?>[] parameters = new Class<?>[values.length];
      RecordComponent[] components = type.getRecordComponents();
      Arrays.setAll(parameters, i -> components[i].getType());
      Constructor<?> canonical = type.getDeclaredConstructor(parameters);
      canonical.setAccessible(true);
      return canonical.newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw (InvalidObjectException) new InvalidObjectException(type.getName()).initCause(e);
    }
  }
}
