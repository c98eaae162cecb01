package dev.squab.format;

import dev.squab.io.BatchWriter;
import dev.squab.io.Commit;
import dev.squab.io.Sink;
import dev.squab.task.JobContext;
import dev.squab.task.SquabException;
import dev.squab.task.TaskContext;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * A folder of part files that appears whole or not at all. It is made in a hidden folder beside its
 * place, and published by one rename.
 *
 * @param overwrite whether to replace what is there, once the new output is complete
 */
public record FileOutput(String location, boolean overwrite) implements Serializable {
  private static final int PART_DIGITS = 5;

  /** Adds files that describe an output, such as its schema. */
  @FunctionalInterface
  public interface Finisher {
    void finish(Path folder) throws IOException;
  }

  /** Clears away what killed runs left, then fails if the place is taken. */
  public void check(JobContext context) throws IOException {
    Staging staging = staging(context);
    Leftovers.sweepDead(staging);
    staging.checkTarget(overwrite);
  }

  /** Makes the hidden folder. See {@link Sink#begin}. */
  public Commit begin(JobContext context) throws IOException {
    return begin(context, folder -> {});
  }

  /** Makes the hidden folder, to which the finisher adds once it holds all the parts. */
  public Commit begin(JobContext context, Finisher finisher) throws IOException {
    return new FileCommit(staging(context), overwrite, finisher, context.configuration());
  }

  /** The folder that becomes the output. Once sealed it holds the parts, and more may be added. */
  public Path stagedFolder(JobContext context) throws IOException {
    return staging(context).output();
  }

  /** Makes a folder for one attempt's files. */
  public Attempt attempt(Sink.Part part, TaskContext context) throws IOException {
    return new Attempt(staging(context), part, context.attempt());
  }

  /** The place that the location names. */
  public List<URI> places() {
    return List.of(path().toUri());
  }

  private Staging staging(JobContext context) throws IOException {
    Path target = FileNames.qualify(path(), context.configuration());
    if (target.isRoot()) {
      throw new SquabException("the output cannot be the root folder");
    }
    return new Staging(target.getFileSystem(context.configuration()), target, context.runId());
  }

  private Path path() {
    if (location.isEmpty()) {
      throw new SquabException("the output lacks a path");
    }
    return new Path(location);
  }

  /** One task attempt's files. Closing it without a commit removes them. */
  public static final class Attempt implements Closeable {
    private final FileSystem system;
    private final Path target;
    private final Sink.Part part;
    private final Path folder;
    private final Path chosen;

    private Attempt(Staging staging, Sink.Part part, int attempt) throws IOException {
      this.system = staging.system();
      this.target = staging.target();
      this.part = part;
      // A master that starts again counts attempts from 0 again.
      String name = part.number() + "-" + attempt + "-" + Long.toHexString(System.nanoTime());
      this.folder = new Path(staging.attempts(), name);
      this.chosen = new Path(staging.parts(), name);
      staging.checkAlive();
      staging.makeFolder(folder);
    }

    public FileSystem fileSystem() {
      return system;
    }

    /** Whatever is written here, folders too, goes to the same name within the output. */
    public Path folder() {
      return folder;
    }

    /** Hadoop's name for this part, such as {@code part-m-00007}. */
    public String partName() {
      String number = Integer.toString(part.number());
      String zeros = "0".repeat(Math.max(0, PART_DIGITS - number.length()));
      return (part.shuffled() ? "part-r-" : "part-m-") + zeros + number;
    }

    /** A failure to write, such as a full disk, with the output's name. */
    public IOException explain(IOException fault) {
      return new IOException(
          "cannot write " + FileNames.display(target) + ": " + fault.getMessage(), fault);
    }

    /** The size of the files so far. */
    public long bytes() throws IOException {
      return system.getContentSummary(folder).getLength();
    }

    /** See {@link BatchWriter#commit}. */
    public void commit() throws IOException {
      Staging.rename(system, folder, chosen);
    }

    @Override
    public void close() throws IOException {
      system.delete(folder, true);
    }
  }
}
