package dev.squab.pig.builtin;

import static dev.squab.type.ScalarType.DOUBLE;
import static dev.squab.type.ScalarType.FLOAT;
import static dev.squab.type.ScalarType.INT;
import static dev.squab.type.ScalarType.LONG;
import static dev.squab.type.ScalarType.UNTYPED;

import dev.squab.builtin.Casts;
import dev.squab.builtin.Maths;
import dev.squab.builtin.Randoms;
import dev.squab.expression.Expression;
import dev.squab.function.ScalarFunction;
import org.jspecify.annotations.Nullable;

/** Pig's functions of numbers. */
final class NativeMaths {
  private NativeMaths() {}

  static @Nullable Expression call(Use use) {
    return switch (use.name()) {
      case "RANDOM" -> use.call(Randoms.uniform());
      case "IntAbs" -> use.callIf(Maths.abs(INT), INT);
      case "LongAbs" -> use.callIf(Maths.abs(LONG), LONG);
      case "FloatAbs" -> use.callIf(Maths.abs(FLOAT), FLOAT);
      case "DoubleAbs" -> use.callIf(Maths.abs(DOUBLE), DOUBLE);
      case "ABS" -> ofUntyped(use, Maths.abs(DOUBLE));
      case "FloatRound" -> use.callIf(Maths.round(FLOAT), FLOAT);
      case "DoubleRound" -> use.callIf(Maths.round(DOUBLE), DOUBLE);
      case "ROUND" -> ofUntyped(use, Maths.round(DOUBLE));
      case "ACOS",
          "ASIN",
          "ATAN",
          "CBRT",
          "CEIL",
          "COS",
          "COSH",
          "EXP",
          "FLOOR",
          "LOG",
          "LOG10",
          "SIN",
          "SINH",
          "SQRT",
          "TAN",
          "TANH" ->
          use.callIf(Maths.Real.valueOf(use.name()), DOUBLE);
      default -> null;
    };
  }

  private static @Nullable Expression ofUntyped(Use use, ScalarFunction function) {
    return use.takes(UNTYPED)
        ? use.call(function, use.callOnAll(Casts.to(DOUBLE, use.name())))
        : null;
  }
}
