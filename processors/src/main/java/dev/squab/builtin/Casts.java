package dev.squab.builtin;

import dev.squab.function.Kernel;
import dev.squab.function.ScalarFunction;
import dev.squab.internal.kernel.Converter;
import dev.squab.task.TaskContext;
import dev.squab.type.BagType;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.Type;
import dev.squab.type.Usage;

/** Conversions between types. */
public final class Casts {
  /** The setting for the zone of a datetime that names none; by default the JVM's. */
  public static final String TIME_ZONE = "squab.time.zone";

  private Casts() {}

  /**
   * Converts each value according to its class, at any depth. Raw bytes are read as text, in the
   * form that {@link Texts} writes. A value that does not fit becomes null, and is counted.
   *
   * @param subject the column's name in the run's summary
   */
  public static ScalarFunction to(Type target, String subject) {
    return new Cast(target, subject, Usage.WHOLE);
  }

  private record Cast(@Override Type type, String subject, Usage usage) implements TotalFunction {
    @Override
    public String name() {
      return type instanceof ScalarType
          ? type.toString()
          : type instanceof MapType ? "map" : type instanceof BagType ? "bag" : "tuple";
    }

    @Override
    public ScalarFunction narrow(Usage used) {
      return type instanceof ScalarType ? this : new Cast(type, subject, used);
    }

    @Override
    public Usage argumentUsage(int argument, Usage result) {
      if (!(type instanceof MapType)) {
        return Usage.WHOLE;
      } else if (result.whole()) {
        return result;
      }
      return result.keys().keySet().stream()
          .map(key -> Usage.ofKey(key, Usage.WHOLE))
          .reduce(Usage.OUTLINE, Usage::union);
    }

    @Override
    public Kernel open(TaskContext context) {
      Converter converter = Converter.of(type, usage, subject, context);
      return arguments -> converter.convert(arguments.column(0));
    }
  }
}
