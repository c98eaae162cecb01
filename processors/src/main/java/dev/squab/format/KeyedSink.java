package dev.squab.format;

import dev.squab.io.BatchWriter;
import dev.squab.io.Commit;
import dev.squab.task.JobContext;
import dev.squab.task.TaskContext;
import dev.squab.value.Tuple;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/**
 * Divides each part among files and folders by the values of some fields. Rows keep their order
 * within a file, and memory does not grow with the number of files.
 *
 * @param files the output, and the format of each file
 * @param keys the positions of the fields that choose a row's file
 * @param ragged whether each row is the tuple in the input's only column
 */
public record KeyedSink(EncodingSink files, List<Integer> keys, boolean ragged, Naming naming)
    implements FileSink {
  /** Chooses the files' names. */
  @FunctionalInterface
  public interface Naming extends Serializable {
    /**
     * The path of a key's file within the output. Keys that print alike share a file, and different
     * parts must not. A path that leads out of the output fails the job.
     */
    String path(Tuple key, Part part, String extension);
  }

  @Override
  public FileOutput output() {
    return files.output();
  }

  @Override
  public void check(JobContext context) throws IOException {
    files.check(context);
  }

  @Override
  public Commit begin(JobContext context) throws IOException {
    return files.begin(context);
  }

  @Override
  public BatchWriter open(Part part, TaskContext context) throws IOException {
    return new KeyedWriter(this, part, context);
  }
}
