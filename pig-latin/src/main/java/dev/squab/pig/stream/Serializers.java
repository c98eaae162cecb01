package dev.squab.pig.stream;

import dev.squab.format.FileSplit;
import dev.squab.format.PartWriter;
import dev.squab.format.text.FileTag;
import dev.squab.format.text.TextFormat;
import dev.squab.format.text.TextSource;
import dev.squab.format.text.TextStyle;
import dev.squab.io.BatchReader;
import dev.squab.io.Source;
import dev.squab.io.Split;
import dev.squab.pig.bridge.PigTask;
import dev.squab.pig.bridge.PigValues;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import dev.squab.vector.Vector;
import dev.squab.vector.VectorBuilder;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pig.impl.streaming.DefaultInputHandler;
import org.apache.pig.impl.streaming.FileOutputHandler;
import org.apache.pig.impl.streaming.InputHandler;
import org.apache.pig.impl.streaming.OutputHandler;
import org.apache.pig.impl.streaming.StreamingCommand;
import org.jspecify.annotations.Nullable;

/** Rows to a command's input and from its output: natively, or through a user's serializer. */
final class Serializers {
  private static final int CHUNK_BYTES = 128 << 10;

  private Serializers() {}

  static PartWriter.Encoder encoder(
      Handle handle, boolean ragged, OutputStream out, TaskContext context) throws IOException {
    if (handle.separator() != null) {
      return TextStyle.separated(handle.separator()).encoder(out, ragged);
    }
    PigTask.of(context);
    OutputStream buffered = new BufferedOutputStream(out, CHUNK_BYTES);
    InputHandler serializer =
        new DefaultInputHandler(
            new StreamingCommand.HandleSpec(handle.name(), handle.serializer()));
    serializer.bindTo(buffered);
    return new PartWriter.Encoder() {
      @Override
      public void accept(Batch batch) throws IOException {
        Vector rows = ragged ? batch.column(0) : batch.asTuples();
        for (int row = 0; row < batch.size(); row++) {
          serializer.putNext((org.apache.pig.data.Tuple) PigValues.toPig(rows, row));
        }
      }

      @Override
      public void close() throws IOException {
        buffered.close();
      }
    };
  }

  /** Hands on a file's rows as one column of tuples. */
  static void decode(Handle handle, Path file, TaskContext context, BatchConsumer output)
      throws IOException {
    if (handle.separator() != null) {
      decodeText(handle.separator(), file, context, output);
      return;
    }
    PigTask.of(context);
    OutputHandler deserializer =
        new FileOutputHandler(
            new StreamingCommand.HandleSpec(file.toString(), handle.serializer()));
    deserializer.bindTo(handle.name(), null, 0, Long.MAX_VALUE);
    try (Closeable open = deserializer::close) {
      VectorBuilder rows = new VectorBuilder(context.batchRows());
      for (Object row = next(deserializer, handle); row != null; row = next(deserializer, handle)) {
        PigValues.append(rows, row);
        if (rows.size() == context.batchRows()) {
          output.accept(new Batch(rows.size(), rows.build()));
          rows = new VectorBuilder(context.batchRows());
        }
      }
      if (rows.size() > 0) {
        output.accept(new Batch(rows.size(), rows.build()));
      }
    }
  }

  private static @Nullable Object next(OutputHandler deserializer, Handle handle) {
    try {
      return deserializer.getNext();
    } catch (IOException | RuntimeException e) {
      throw new SquabException(
          "Error reading output from Streaming binary with " + handle.serializer() + ": " + e, e);
    }
  }

  private static void decodeText(
      byte separator, Path file, TaskContext context, BatchConsumer output) throws IOException {
    long size = Files.size(file);
    if (size == 0) {
      return;
    }
    Source text =
        new TextSource(file.toString(), TextFormat.separated(separator), null, FileTag.NONE);
    Split whole =
        new FileSplit(
            new org.apache.hadoop.fs.Path(file.toUri()), 0, size, size, 0, false, 1, List.of());
    try (BatchReader reader = text.open(whole, context)) {
      for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
        output.accept(batch);
      }
    }
  }
}
