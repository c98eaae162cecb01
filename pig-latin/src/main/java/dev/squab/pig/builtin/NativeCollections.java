package dev.squab.pig.builtin;

import dev.squab.builtin.Bags;
import dev.squab.builtin.Maps;
import dev.squab.expression.Expression;
import dev.squab.expression.Literal;
import dev.squab.expression.MakeTuple;
import dev.squab.type.BagType;
import dev.squab.type.Field;
import dev.squab.type.MapType;
import dev.squab.type.ScalarType;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pig's functions that make or measure tuples, bags and maps. */
final class NativeCollections {
  private NativeCollections() {}

  static @Nullable Expression call(Use use) {
    if (use.arguments().isEmpty()) {
      return null;
    }
    String all = use.options().isEmpty() ? null : use.options().get(0);
    return switch (use.name()) {
      case "TOTUPLE" -> MakeTuple.of(use.arguments());
      case "TOBAG" -> use.callOnAll(Bags.collect(bagOf(use.types())));
      case "TOMAP" -> map(use);
      case "IsEmpty" -> use.takesOne(MapType.class) ? use.isZero(use.callOnAll(Bags.size())) : null;
      case "KEYSET" -> use.takesOne(Type.class) ? use.callOnAll(Maps.keys()) : null;
      case "SIZE" -> use.callIf(Bags.size(), ScalarType.UNTYPED);
      case "TupleSize" -> use.takesOne(TupleType.class) ? use.callOnAll(Bags.size()) : null;
      case "MapSize" -> use.takesOne(MapType.class) ? use.callOnAll(Bags.size()) : null;
      case "CubeDimensions" -> use.callOnAll(Bags.cube(use.types(), all));
      case "RollupDimensions" -> use.callOnAll(Bags.rollUp(use.types(), all));
      default -> null;
    };
  }

  /** Only for constant keys, which cannot be null, and values that cannot be bags on disk. */
  private static @Nullable Expression map(Use use) {
    List<Type> values = new ArrayList<>();
    for (int key = 0; key < use.arguments().size(); key += 2) {
      if (key + 1 == use.arguments().size()
          || !(use.arguments().get(key) instanceof Literal literal
              && literal.value() instanceof String)
          || !(use.arguments().get(key + 1).type() instanceof ScalarType value)) {
        return null;
      }
      values.add(value);
    }
    boolean oneType = Set.copyOf(values).size() == 1;
    return use.callOnAll(Maps.of(oneType ? new MapType(values.get(0)) : MapType.ANY));
  }

  /** The elements have a schema only if all the arguments are alike but for their fields' names. */
  private static BagType bagOf(List<Type> arguments) {
    Type first = arguments.get(0);
    if (!arguments.stream().allMatch(type -> alike(type, first))) {
      return BagType.ANY;
    }
    return new BagType(
        first instanceof TupleType tuple
            ? tuple
            : new TupleType(Schema.of(new Field("$0", first))));
  }

  private static boolean alike(Type left, Type right) {
    if (left instanceof BagType one && right instanceof BagType other) {
      return alike(one.element(), other.element());
    } else if (left instanceof TupleType one
        && right instanceof TupleType other
        && one.schema() != null
        && other.schema() != null) {
      return one.schema().size() == other.schema().size()
          && IntStream.range(0, one.schema().size())
              .allMatch(i -> alike(one.fieldType(i), other.fieldType(i)));
    }
    return left.equals(right);
  }
}
