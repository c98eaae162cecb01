package dev.squab.format;

import dev.squab.io.BatchWriter;
import dev.squab.io.Sink;
import dev.squab.task.TaskContext;
import dev.squab.vector.Batch;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Writes one attempt's part of a {@link KeyedSink}. The first files stay open. Rows for any others
 * are sorted by file, and written at the end.
 */
final class KeyedWriter implements BatchWriter {
  /** Each holds buffers, and on HDFS a thread. */
  private static final int MOST_PLAIN_FILES = 32;

  /** A file with an extension may have a compressor, and bzip2's takes 8 MB. */
  private static final int MOST_PACKED_FILES = 8;

  private final int mostOpen;
  private final FileChooser chooser;
  private final Encoding encoding;
  private final FileOutput.Attempt attempt;
  private final Map<String, EncodedFile> open = new HashMap<>();
  private final DeferredRows deferred;
  private long bytes;

  KeyedWriter(KeyedSink sink, Sink.Part part, TaskContext context) throws IOException {
    this.encoding = sink.files().encoding(context);
    this.mostOpen = encoding.extension().isEmpty() ? MOST_PLAIN_FILES : MOST_PACKED_FILES;
    this.chooser = new FileChooser(sink, part, encoding.extension());
    this.deferred = new DeferredRows(context);
    this.attempt = sink.output().attempt(part, context);
  }

  @Override
  public void accept(Batch batch) throws IOException {
    for (Map.Entry<String, FileChooser.RowList> share : chooser.divide(batch).entrySet()) {
      String path = share.getKey();
      FileChooser.RowList list = share.getValue();
      if (open.size() < mostOpen || open.containsKey(path)) {
        file(path).accept(batch.take(list.rows, list.count));
      } else {
        deferred.mark(path, list.rows, list.count);
      }
    }
    deferred.keepMarked(batch);
  }

  @Override
  public void finish() throws IOException {
    finishOpenFiles();
    deferred.replay(
        (path, rows) -> {
          if (!open.containsKey(path)) {
            finishOpenFiles();
          }
          file(path).accept(rows);
        });
    finishOpenFiles();
  }

  @Override
  public void commit() throws IOException {
    attempt.commit();
  }

  @Override
  public long bytes() {
    return bytes;
  }

  @Override
  public void close() throws IOException {
    try (attempt;
        deferred) {
      open.values().forEach(EncodedFile::close);
    }
  }

  private EncodedFile file(String path) throws IOException {
    EncodedFile file = open.get(path);
    if (file == null) {
      file = new EncodedFile(attempt, path, encoding.format());
      open.put(path, file);
    }
    return file;
  }

  private void finishOpenFiles() throws IOException {
    for (EncodedFile file : open.values()) {
      file.finish();
      bytes += file.bytes();
    }
    open.clear();
  }
}
