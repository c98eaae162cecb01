package dev.squab.format;

import dev.squab.io.BatchWriter;
import dev.squab.task.TaskContext;
import java.io.IOException;

/** A sink that writes each part as one stream. All that is left to a format is its encoding. */
public interface EncodingSink extends FileSink {
  Encoding encoding(TaskContext context);

  @Override
  default BatchWriter open(Part part, TaskContext context) throws IOException {
    Encoding encoding = encoding(context);
    return new PartWriter(output().attempt(part, context), encoding.extension(), encoding.format());
  }
}
