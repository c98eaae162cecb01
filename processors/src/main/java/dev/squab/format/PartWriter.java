package dev.squab.format;

import dev.squab.io.BatchWriter;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.io.IOUtils;

/** Writes an attempt's rows to one part file, in any format. */
public final class PartWriter implements BatchWriter {
  /** Writes rows to a stream. Closing it ends the file and closes the stream. */
  public interface Encoder extends BatchConsumer, Closeable {}

  /** A file format. */
  @FunctionalInterface
  public interface Format {
    Encoder start(OutputStream file) throws IOException;
  }

  private final FileOutput.Attempt attempt;
  private final EncodedFile file;

  /** Takes over the attempt, and names the file after its part and the given extension. */
  public PartWriter(FileOutput.Attempt attempt, String extension, Format format)
      throws IOException {
    this.attempt = attempt;
    try {
      this.file = new EncodedFile(attempt, attempt.partName() + extension, format);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeStream(attempt);
      throw e;
    }
  }

  @Override
  public void accept(Batch batch) throws IOException {
    file.accept(batch);
  }

  @Override
  public void finish() throws IOException {
    file.finish();
  }

  @Override
  public void commit() throws IOException {
    attempt.commit();
  }

  @Override
  public long bytes() {
    return file.bytes();
  }

  @Override
  public void close() throws IOException {
    file.close();
    attempt.close();
  }
}
