package dev.squab.format;

import dev.squab.io.BatchWriter;
import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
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
  private final FSDataOutputStream file;
  private final Encoder encoder;
  private boolean finished;

  /** Takes over the attempt, and names the file after its part and the given extension. */
  public PartWriter(FileOutput.Attempt attempt, String extension, Format format)
      throws IOException {
    this.attempt = attempt;
    this.file =
        attempt.fileSystem().create(new Path(attempt.folder(), attempt.partName() + extension));
    try {
      this.encoder = format.start(file);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeStreams(file, attempt);
      throw e;
    }
  }

  @Override
  public void accept(Batch batch) throws IOException {
    try {
      encoder.accept(batch);
    } catch (IOException e) {
      throw attempt.explain(e);
    }
  }

  @Override
  public void finish() throws IOException {
    try {
      encoder.close();
    } catch (IOException e) {
      throw attempt.explain(e);
    }
    finished = true;
  }

  @Override
  public void commit() throws IOException {
    attempt.commit();
  }

  @Override
  public long bytes() {
    return file.getPos();
  }

  @Override
  public void close() throws IOException {
    if (!finished) {
      IOUtils.closeStream(file);
    }
    attempt.close();
  }
}
