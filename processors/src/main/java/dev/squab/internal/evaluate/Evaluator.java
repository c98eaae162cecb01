package dev.squab.internal.evaluate;

import dev.squab.vector.Batch;
import dev.squab.vector.Vector;
import java.io.IOException;

/** A compiled expression. */
@FunctionalInterface
interface Evaluator {
  /** Computes a value for each row. The result is valid until the next call. */
  Vector evaluate(Batch batch) throws IOException;
}
