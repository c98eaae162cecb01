package dev.squab.format.text;

import dev.squab.vector.TupleVector;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads a split's rows as the file has them, whatever their width. */
@FunctionalInterface
interface RowReader {
  /** The next rows, on loan until the next call, or null at the end. */
  @Nullable TupleVector next() throws IOException;
}
