package dev.squab.builtin;

import dev.squab.function.Purity;
import dev.squab.function.ScalarFunction;

/** A function that no argument of the declared type makes fail. */
interface TotalFunction extends ScalarFunction {
  @Override
  default Purity purity() {
    return Purity.TOTAL;
  }
}
