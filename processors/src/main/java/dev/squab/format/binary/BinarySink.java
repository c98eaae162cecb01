package dev.squab.format.binary;

import dev.squab.format.Encoding;
import dev.squab.format.EncodingSink;
import dev.squab.format.FileOutput;
import dev.squab.internal.format.OutputBuffer;
import dev.squab.task.TaskContext;

/**
 * Rows to part files in the format of Pig's BinStorage, in which each value has its type.
 *
 * @param ragged whether each row is the tuple in the input's only column
 */
public record BinarySink(FileOutput output, boolean ragged) implements EncodingSink {
  @Override
  public Encoding encoding(TaskContext context) {
    return new Encoding("", file -> new TaggedEncoder(new OutputBuffer(file), ragged));
  }
}
