package dev.squab.format.binary;

import dev.squab.format.FileInput;
import dev.squab.format.FileSource;
import dev.squab.format.FileSplit;
import dev.squab.format.RowShape;
import dev.squab.io.BatchReader;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.task.TaskContext;
import dev.squab.type.Schema;
import dev.squab.type.Usage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Rows from files in the format of Pig's BinStorage. Each value has the type it was stored with.
 */
public record BinarySource(FileInput input, RowShape shape, Usage usage) implements FileSource {
  /** The columns are as in {@link RowShape}. */
  public BinarySource(String location, @Nullable Schema columns) {
    this(new FileInput(location), new RowShape(columns), Usage.WHOLE);
  }

  @Override
  public Schema schema() {
    return shape.schema();
  }

  @Override
  public Source narrow(Usage used) {
    return new BinarySource(input, shape, used);
  }

  @Override
  public BatchReader open(Split split, TaskContext context) throws IOException {
    return new TaggedReader((FileSplit) split, shape, shape.ofRow(usage), context);
  }
}
