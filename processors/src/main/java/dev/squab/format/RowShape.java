package dev.squab.format;

import dev.squab.type.Field;
import dev.squab.type.Schema;
import dev.squab.type.TupleType;
import dev.squab.type.Usage;
import dev.squab.vector.Batch;
import dev.squab.vector.TupleVector;
import dev.squab.vector.Vector;
import dev.squab.vector.Vectors;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a file's rows, of any width, become a source's columns.
 *
 * @param columns a column for each field: short rows are filled with nulls and long ones cut.
 *     Without them there is one column of tuples, each as wide as its row.
 */
public record RowShape(@Nullable Schema columns) implements Serializable {
  /** Bounds a batch: one very wide row among short ones must not cost its width in every row. */
  public static final int MOST_CELLS = 1 << 20;

  private static final Schema TUPLES = Schema.of(new Field("row", TupleType.ANY));

  /** A sink's rows as tuples. If they are ragged, they are so already, in the only column. */
  public static TupleVector rows(Batch batch, boolean ragged) {
    return ragged ? Vectors.asTuples(batch.column(0)) : batch.asTuples();
  }

  public Schema schema() {
    return columns == null ? TUPLES : columns;
  }

  /** The use of a file's row, given that of the columns. */
  public Usage ofRow(Usage usage) {
    return columns == null ? Objects.requireNonNullElse(usage.field(0), Usage.OUTLINE) : usage;
  }

  public Batch batch(TupleVector rows) {
    if (columns == null) {
      return new Batch(rows.size(), rows);
    }
    Vector[] vectors = new Vector[columns.size()];
    for (int i = 0; i < vectors.length; i++) {
      vectors[i] = rows.field(i);
    }
    return new Batch(rows.size(), vectors);
  }
}
