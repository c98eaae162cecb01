package dev.squab.pig.builtin;

import static dev.squab.type.ScalarType.INT;
import static dev.squab.type.ScalarType.STRING;
import static dev.squab.type.ScalarType.UNTYPED;

import dev.squab.builtin.Regexes;
import dev.squab.builtin.StringFunction;
import dev.squab.expression.Expression;
import dev.squab.type.Type;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Pig's functions of strings. Patterns and delimiters have to be constants. */
final class NativeStrings {
  private static final String WORD_DELIMITERS = " \",()*";

  private NativeStrings() {}

  static @Nullable Expression call(Use use) {
    return switch (use.name()) {
      case "LOWER", "UPPER", "TRIM" -> use.callIf(StringFunction.valueOf(use.name()), STRING);
      case "StringSize" -> use.callIf(StringFunction.LENGTH, STRING);
      case "SUBSTRING" -> use.callIf(StringFunction.SUBSTRING, STRING, INT, INT);
      case "STARTSWITH" -> use.callIf(StringFunction.STARTS_WITH, STRING, STRING);
      case "ENDSWITH" -> use.callIf(StringFunction.ENDS_WITH, STRING, STRING);
      case "INDEXOF" ->
          use.withDefault(2, 0, INT).callIf(StringFunction.INDEX_OF, STRING, STRING, INT);
      case "StringConcat" -> concat(use, StringFunction.CONCAT, STRING);
      case "CONCAT" -> concat(use, StringFunction.CONCAT_BYTES, UNTYPED);
      case "TOKENIZE" -> tokenize(use.withDefault(1, WORD_DELIMITERS, STRING));
      case "STRSPLIT", "STRSPLITTOBAG" ->
          split(use.withDefault(1, "\\s", STRING).withDefault(2, 0, INT));
      case "REPLACE" ->
          use.takesConstants(STRING, String.class, String.class)
              ? use.call(Regexes.replace(use.string(1), use.string(2)), use.first())
              : null;
      case "REGEX_EXTRACT" ->
          use.takesConstants(STRING, String.class, Integer.class)
              ? use.call(
                  Regexes.extract(use.string(1), use.integer(2), matchesWhole(use, false)),
                  use.first())
              : null;
      case "REGEX_EXTRACT_ALL" ->
          use.takesConstants(STRING, String.class)
              ? use.call(Regexes.extractAll(use.string(1), matchesWhole(use, true)), use.first())
              : null;
      default -> null;
    };
  }

  private static @Nullable Expression concat(Use use, StringFunction function, Type type) {
    return Set.copyOf(use.types()).equals(Set.of(type)) ? use.callOnAll(function) : null;
  }

  private static @Nullable Expression tokenize(Use use) {
    return use.takesConstants(STRING, String.class)
        ? use.call(StringFunction.tokenize(use.string(1)), use.first())
        : null;
  }

  private static @Nullable Expression split(Use use) {
    if (!use.takesConstants(STRING, String.class, Integer.class)) {
      return null;
    }
    return use.call(
        use.name().equals("STRSPLIT")
            ? Regexes.split(use.string(1), use.integer(2))
            : Regexes.splitToBag(use.string(1), use.integer(2)),
        use.first());
  }

  private static boolean matchesWhole(Use use, boolean byDefault) {
    return use.options().isEmpty() ? byDefault : Boolean.parseBoolean(use.options().get(0));
  }
}
