package dev.squab.internal.kernel;

import dev.squab.task.TaskContext;
import dev.squab.type.BagType;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import dev.squab.type.Usage;
import dev.squab.vector.Vector;

/** Casts vectors to one type. A nested type has a converter for each of its parts. */
public interface Converter {
  Vector convert(Vector values);

  /** {@code usage} tells which parts of the results have to be right. */
  static Converter of(Type target, Usage usage, String subject, TaskContext context) {
    if (target instanceof TupleType tuple) {
      return new TupleConverter(tuple, usage, subject, context);
    } else if (target instanceof BagType bag) {
      return new BagConverter(bag, usage, subject, context);
    } else if (target instanceof MapType map) {
      return new MapConverter(map, usage, subject, context);
    }
    return target == ScalarType.UNTYPED
        ? values -> values
        : new ScalarConverter((ScalarType) target, subject, context);
  }
}
