package dev.squab.format;

import dev.squab.vector.Batch;
import dev.squab.vector.BatchConsumer;
import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.IOUtils;

/** One of an attempt's files, while rows are written to it. */
final class EncodedFile implements BatchConsumer, Closeable {
  private final FileOutput.Attempt attempt;
  private final FSDataOutputStream file;
  private final PartWriter.Encoder encoder;
  private boolean finished;

  /** Makes the file, at a path within the output. */
  EncodedFile(FileOutput.Attempt attempt, String path, PartWriter.Format format)
      throws IOException {
    this.attempt = attempt;
    try {
      // Without a check, two names that a disk takes for one would lose the first's rows.
      this.file = attempt.fileSystem().create(FileNames.child(attempt.folder(), path), false);
    } catch (IOException e) {
      throw attempt.explain(e);
    }
    try {
      this.encoder = format.start(file);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeStream(file);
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

  void finish() throws IOException {
    try {
      encoder.close();
    } catch (IOException e) {
      throw attempt.explain(e);
    }
    finished = true;
  }

  long bytes() {
    return file.getPos();
  }

  @Override
  public void close() {
    if (!finished) {
      IOUtils.closeStream(file);
    }
  }
}
